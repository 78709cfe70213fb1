package compare

import (
	"slices"
	"strings"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/diff"
	"github.com/ompscope/ompscope/model/llprint"
)

// matcher pairs the entities and the lines of two modules.
type matcher struct {
	theirs, ours *side
	voice        voice
	// partner holds the entity of theirs for each id of ours, and paired says which
	// ids of theirs are taken.
	partner []model.Entity
	paired  []bool
	matches []diff.Match // for each line of ours
	// proposals wait under the strictest level at which their keys are equal.
	proposals [levels][]proposal
	// followed holds the pairs of locations whose scopes have been proposed.
	followed           map[proposal]bool
	theirBody, ourBody []int // scratch
}

type proposal struct{ theirs, ours model.Entity }

func match(theirs, ours *side) *matcher {
	m := &matcher{
		theirs: theirs, ours: ours, voice: ours.opts.voice(),
		matches: make([]diff.Match, ours.Len()), followed: map[proposal]bool{},
		partner: make([]model.Entity, ours.Module().NumIDs()), paired: make([]bool, theirs.Module().NumIDs()),
	}
	for i := range m.matches {
		m.matches[i].Old = -1
	}
	m.pairByKey(true, (*side).nameKey)
	m.pairByKey(false, (*side).contentKey)
	m.pairByKey(false, (*side).nameKey)
	m.pairLocations()
	m.matchTheRest()
	for i := range m.matches {
		if old := m.matches[i].Old; old >= 0 {
			m.matches[i].Edited = !m.agree(old, i)
		}
	}
	return m
}

// agree reports whether two lines say the same.
func (m *matcher) agree(theirs, ours int) bool {
	a, b := &m.theirs.lines[theirs], &m.ours.lines[ours]
	if m.ours.kind(ours) == llprint.Header && m.ours.ignored(ours) || m.ours.isProducer(ours) {
		return true
	}
	return a.shape == b.shape && slices.EqualFunc(a.refs, b.refs, m.arePaired)
}

// arePaired reports whether two entities stand for each other. Two that are
// printed as <badref> do.
func (m *matcher) arePaired(theirs, ours model.Entity) bool {
	return m.partner[ours.ID()] == theirs || m.theirs.Index(theirs) < 0 && m.ours.Index(ours) < 0
}

// nameKey is the key of a line that defines a symbol or a list with a name.
func (s *side) nameKey(i int) digest {
	switch e := s.lines[i].entity.(type) {
	case model.Symbol:
		if s.Index(e) == i && e.Name() != "" {
			return s.stemDigest(e).with(digest(s.kind(i)))
		}
	case *model.NamedMetadata:
		return digestOf(e.Name())
	}
	return 0
}

// contentKey is the key of a line that defines a symbol, or a node that is no location.
func (s *side) contentKey(i int) digest {
	if kind := s.kind(i); kind == llprint.Global || kind == llprint.Func || kind == llprint.Metadata &&
		!isPlainLocation(s.lines[i].entity) {
		return s.colours[i]
	}
	return 0
}

// pairByKey pairs, in order, the definitions that are left and have equal keys,
// or only those whose key is the one of its kind in each module.
func (m *matcher) pairByKey(once bool, key func(*side, int) digest) {
	left := func(s *side, isPaired func(model.ID) bool) (lines []int, all []keys) {
		for _, i := range s.defining {
			if k := key(s, i); k != 0 && !isPaired(s.lines[i].entity.ID()) {
				lines, all = append(lines, i), append(all, keys{k})
			}
		}
		return lines, all
	}
	theirs, theirKeys := left(m.theirs, func(id model.ID) bool { return m.paired[id] })
	ours, ourKeys := left(m.ours, func(id model.ID) bool { return m.partner[id] != nil })
	a := newAligner(theirKeys, ourKeys)
	for _, p := range a.twins(0, count(len(theirs)), count(len(ours)), once) {
		// With more than one to choose from, uses decide better than order does.
		m.pair(m.theirs.lines[theirs[p.Old]].entity, m.ours.lines[ours[p.New]].entity)
		if !once {
			m.settle()
		}
	}
	m.settle()
}

// count returns the numbers from 0 up to n.
func count(n int) []int {
	list := make([]int, n)
	for i := range list {
		list[i] = i
	}
	return list
}

// settle takes the proposals, the best first, and those that they lead to.
func (m *matcher) settle() {
	for level := 0; level < levels; level++ {
		if queue := m.proposals[level]; len(queue) > 0 {
			m.proposals[level], level = queue[1:], -1
			if p := queue[0]; !isPlainLocation(p.theirs) && !isPlainLocation(p.ours) {
				m.pair(p.theirs, p.ours)
			} else if !m.followed[p] {
				m.followed[p] = true
				m.propose(m.theirs.Index(p.theirs), m.ours.Index(p.ours))
			}
		}
	}
}

// link makes two entities partners, unless either has one.
func (m *matcher) link(theirs, ours model.Entity) bool {
	if m.paired[theirs.ID()] || m.partner[ours.ID()] != nil {
		return false
	}
	m.partner[ours.ID()], m.paired[theirs.ID()] = theirs, true
	return true
}

// pair links two symbols or nodes, and matches their lines.
func (m *matcher) pair(theirs, ours model.Entity) {
	if !m.link(theirs, ours) {
		return
	}
	m.matchLines(m.theirs.Index(theirs), m.ours.Index(ours), false)
	if f, ok := ours.(*model.Func); ok {
		m.matchFuncs(theirs.(*model.Func), f)
	}
}

func (m *matcher) matchLines(theirs, ours int, moved bool) {
	m.matches[ours] = diff.Match{Old: theirs, Moved: moved}
	m.propose(theirs, ours)
}

// propose puts forward the symbols and nodes that two lines have in like places.
func (m *matcher) propose(theirs, ours int) {
	if !slices.ContainsFunc(m.ours.lines[ours].refs, m.wantsPartner) {
		return
	}
	a, aKeys := m.theirs.targets(theirs)
	b, bKeys := m.ours.targets(ours)
	partners := count(len(b))
	if m.theirs.lines[theirs].shape != m.ours.lines[ours].shape || len(a) != len(b) {
		partners = align(aKeys, bKeys)
	}
	for j, i := range partners {
		if i < 0 || m.partner[b[j].ID()] != nil {
			continue
		}
		for level, key := range bKeys[j] {
			if key == aKeys[i][level] {
				m.proposals[level] = append(m.proposals[level], proposal{a[i], b[j]})
				break
			}
		}
	}
}

// wantsPartner reports whether an entity of ours is a symbol or a node that has no partner.
func (m *matcher) wantsPartner(ours model.Entity) bool {
	switch ours.(type) {
	case *model.MDNode, *model.Global, *model.Func:
		return m.partner[ours.ID()] == nil
	}
	return false
}

// targets returns the other symbols and nodes that a line refers to, with their keys.
func (s *side) targets(i int) (refs []model.Entity, all []keys) {
	for _, ref := range s.lines[i].refs {
		at := s.Index(ref)
		if at < 0 || at == i {
			continue
		}
		var family, kin string
		switch e := ref.(type) {
		case *model.MDNode:
			family, kin = string(e.Kind())+" "+e.Text("name"), string(e.Kind())
		case *model.Global:
			family = s.stem(e) + " " + strings.TrimLeft(model.TypeString(e.ValueType()), "[0123456789")
			kin = family
		case *model.Func:
			// A function that the compiler made may have another name in another release.
			family, kin = s.stem(e), s.stem(e)
			if isPrivate(e) {
				kin = ""
			}
		default:
			continue
		}
		kind := digest(s.kind(at))
		refs = append(refs, ref)
		all = append(all, keys{s.colours[at], s.lines[at].shape, kind.with(digestOf(family)), kind.with(digestOf(kin))})
	}
	return refs, all
}

// isPlainLocation reports whether an entity is a location that is known by its
// content. A use does not pair those: another line is a change to the user.
func isPlainLocation(e model.Entity) bool {
	n, ok := e.(*model.MDNode)
	return ok && n.Kind() == model.DILocation && !n.Distinct()
}

// pairLocations pairs the locations that are the same place in paired scopes.
func (m *matcher) pairLocations() {
	// The key of one that was inlined holds the location that it was inlined at,
	// which must be paired first.
	keyOf := func(l *line, id func(model.Entity) model.ID) digest {
		key := l.shape
		for _, ref := range l.refs[1:] {
			key = key.with(digest(id(ref)))
		}
		return key
	}
	byKey := map[digest]model.Entity{}
	for _, i := range m.theirs.defining {
		if l := &m.theirs.lines[i]; isPlainLocation(l.entity) {
			byKey[keyOf(l, model.Entity.ID)] = l.entity
		}
	}
	seen := make([]bool, m.ours.Len())
	for _, i := range m.ours.defining {
		var chain []int
		for at := i; at >= 0 && !seen[at] && isPlainLocation(m.ours.lines[at].entity); {
			chain, seen[at] = append(chain, at), true
			refs := m.ours.lines[at].refs
			at = m.ours.Index(refs[len(refs)-1])
		}
		for _, at := range slices.Backward(chain) {
			l := &m.ours.lines[at]
			if theirs := byKey[keyOf(l, m.partnerID)]; theirs != nil && m.link(theirs, l.entity) {
				m.matches[at].Old = m.theirs.Index(theirs)
			}
		}
	}
}

func (m *matcher) partnerID(ours model.Entity) model.ID {
	if theirs := m.partner[ours.ID()]; theirs != nil {
		return theirs.ID()
	}
	return 0
}

// matchTheRest matches the lines that define no entity, by name or by content,
// and each empty line along with the line that follows it.
func (m *matcher) matchTheRest() {
	byKey := map[digest][]int{}
	for i := range m.theirs.lines {
		if key := m.theirs.textKey(i); key != 0 {
			byKey[key] = append(byKey[key], i)
		}
	}
	for i := range m.ours.lines {
		if key := m.ours.textKey(i); len(byKey[key]) > 0 {
			m.matches[i].Old, byKey[key] = byKey[key][0], byKey[key][1:]
		}
	}
	for i := len(m.matches) - 2; i >= 0; i-- {
		next := m.matches[i+1]
		if kind := m.ours.kind(i); kind != llprint.Blank && kind != llprint.FuncAttrs || m.matches[i].Old >= 0 ||
			next.Old < 1 {
			continue
		}
		if m.theirs.kind(next.Old-1) == m.ours.kind(i) && m.theirs.textKey(next.Old-1) == 0 {
			m.matches[i] = diff.Match{Old: next.Old - 1, Moved: next.Moved}
		}
	}
}

// textKey is the key of a line that defines no entity, and of the empty line
// ahead of a section.
func (s *side) textKey(i int) digest {
	switch key := s.Keys()[i]; key.Kind() {
	case llprint.Blank:
		if key.Owner() == 0 {
			return digest(key.Part()).with(0)
		}
	case llprint.Header:
		return digest(key.Part()).with(1)
	case llprint.TypeDef, llprint.Comdat:
		name, _, _ := strings.Cut(s.Text(i), " = ")
		return digestOf(withoutFileIDs(name))
	case llprint.Asm, llprint.AttrGroup:
		return s.lines[i].shape
	}
	return 0
}
