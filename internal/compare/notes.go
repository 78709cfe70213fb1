package compare

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/diff"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/omprt"
)

// maxNotes is how many notes a difference has, at most, besides a count of the rest.
const maxNotes = 6

// notes puts a difference into words.
func (r *Result) notes(d *Difference) []string {
	m := r.matcher
	var notes []string
	var only [diff.MovedOut + 1]int // the lines that have no note of their own, by op
	for i := d.Rows.Start; i < d.Rows.End; i++ {
		row := r.Diff.Row(i)
		if !r.counts(row) {
			continue
		}
		s, at := r.at(row)
		switch {
		case row.Edited:
			notes = append(notes, r.changes(row)...)
		case row.Op != diff.MovedIn && s.kind(at) == llprint.Func:
			return []string{fmt.Sprintf("only %s has this function", m.voice.whose(row))}
		case row.Op == diff.MovedIn && s.variableAt(at) != "":
			notes = append(notes, fmt.Sprintf("%s allocates %s elsewhere", m.voice.theirs, s.variableAt(at)))
		case row.Op != diff.MovedIn && r.lone(row) != "":
			notes = append(notes, r.lone(row))
		default:
			only[row.Op]++
		}
	}
	for op, words := range [...]string{
		diff.Removed: "only in " + m.voice.theirs,
		diff.Added:   "only in " + m.voice.ours,
		diff.MovedIn: "elsewhere in " + m.voice.theirs,
	} {
		if n := only[op]; n == 1 {
			notes = append(notes, "1 line is "+words)
		} else if n > 1 {
			notes = append(notes, fmt.Sprintf("%d lines are %s", n, words))
		}
	}
	seen := map[string]bool{}
	notes = slices.DeleteFunc(notes, func(note string) bool {
		was := seen[note]
		seen[note] = true
		return was
	})
	if len(notes) > maxNotes+1 {
		notes = append(notes[:maxNotes], fmt.Sprintf("and %d more", len(notes)-maxNotes))
	}
	return notes
}

// lone describes a runtime call or a global that only one module has, or returns "".
func (r *Result) lone(row diff.Row) string {
	m := r.matcher
	s, at := r.at(row)
	switch e := s.lines[at].entity.(type) {
	case *model.Instr:
		if info := omprt.Lookup(omprt.Callee(e)); info != nil {
			return fmt.Sprintf("only %s calls %s here. %s", m.voice.whose(row), info.Name, info.Summary)
		}
		if name := variableOf(e); name != "" {
			return fmt.Sprintf("only %s allocates %s here", m.voice.whose(row), name)
		}
	case *model.Global:
		return fmt.Sprintf("only %s has the global %s", m.voice.whose(row), s.describe(e))
	}
	return ""
}

// changes describes how a line differs from its partner.
func (r *Result) changes(row diff.Row) []string {
	m := r.matcher
	var notes []string
	switch ours := m.ours.lines[row.New].entity.(type) {
	case *model.Instr:
		notes = m.instrChanges(m.theirs.lines[row.Old].entity.(*model.Instr), ours)
	case *model.Global:
		notes = m.globalChanges(m.theirs.lines[row.Old].entity.(*model.Global), ours)
	case *model.Func:
		theirs := m.theirs.lines[row.Old].entity.(*model.Func)
		notes = m.attrChanges(theirs.Props().Attrs.Func, ours.Props().Attrs.Func)
		if theirs.Sig() != ours.Sig() {
			if a, b := model.TypeString(theirs.Sig()), model.TypeString(ours.Sig()); a != b {
				notes = append(notes, m.voice.against("type", a, b))
			}
		}
	case *model.MDNode:
		notes = m.fieldChanges(m.theirs.lines[row.Old].entity.(*model.MDNode), ours)
	}
	if len(notes) > 0 {
		return notes
	}
	before, after := r.Diff.Words(row)
	theirs, ours := excerpt(r.Diff.OldText(row), before), excerpt(r.Diff.NewText(row), after)
	switch {
	case theirs == ours:
		return []string{"it refers to another " + cmp.Or(theirs, "value")}
	case theirs == "":
		return []string{m.voice.theirs + " lacks " + ours}
	case ours == "":
		return []string{m.voice.theirs + " adds " + theirs}
	}
	return []string{m.voice.pair(theirs, ours)}
}

// excerpt quotes the changed words of a line.
func excerpt(text string, words []diff.Range) string {
	var parts []string
	for _, w := range words {
		parts = append(parts, strings.Trim(text[w.Start:w.End], ", "))
	}
	if len(parts) == 0 {
		return ""
	}
	return "'" + shorten(strings.Join(parts, " ... ")) + "'"
}

func shorten(text string) string {
	const longest = 100
	if len(text) > longest {
		return strings.ToValidUTF8(text[:longest], "") + "..."
	}
	return text
}

func (m *matcher) instrChanges(theirs, ours *model.Instr) []string {
	subject := ours.Op().String()
	if callee := ours.CalledFunc(); callee != nil {
		subject = callee.Name()
	}
	var notes []string
	if name := cmp.Or(variableOf(ours), variableOf(theirs)); name != "" {
		subject = "alloca of " + name
		if a, b := model.TypeString(theirs.Props().Elem), model.TypeString(ours.Props().Elem); a != b {
			notes = append(notes, m.voice.against("type of the "+subject, shorten(a), shorten(b)))
		}
	}
	for i := range min(theirs.NumOperands(), ours.NumOperands()) {
		if a, b := variableOf(theirs.Operand(i)), variableOf(ours.Operand(i)); a != b && a != "" && b != "" {
			notes = append(notes, m.voice.against("variable of the "+subject, a, b))
		}
	}
	if a, b := theirs.Loc(), ours.Loc(); a == nil && b != nil {
		notes = append(notes, fmt.Sprintf("%s has no !dbg; %s is at %s", subject, m.voice.ours, place(b)))
	} else if a != nil && b == nil {
		notes = append(notes, fmt.Sprintf("%s has a !dbg at %s; %s has none", subject, place(a), m.voice.ours))
	} else if a != nil && !m.arePaired(a, b) {
		notes = append(notes, m.voice.against("!dbg", place(a), place(b)))
	}
	notes = append(notes, m.attrChanges(theirs.Extra().Attrs.Func, ours.Extra().Attrs.Func)...)
	if a, b := theirs.Props().Ordering, ours.Props().Ordering; a != b {
		notes = append(notes, m.voice.against("ordering of the "+subject, a.String(), b.String()))
	}
	if a, b := theirs.Props().Align, ours.Props().Align; a != b {
		notes = append(notes, m.voice.against("alignment of the "+subject, fmt.Sprint(a), fmt.Sprint(b)))
	}
	info := omprt.Lookup(omprt.Callee(ours))
	if info == nil || omprt.Callee(theirs) != info.Name {
		return notes
	}
	for i := range min(theirs.NumArgs(), ours.NumArgs(), len(info.Params)) {
		param := info.Params[i]
		if a, b := m.theirs.argument(param, theirs.Operand(i)), m.ours.argument(param, ours.Operand(i)); a != b {
			a, b = cmp.Or(a, "a computed value"), cmp.Or(b, "computed value")
			notes = append(notes, m.voice.against(subject+"'s "+param.Name, a, b))
		}
	}
	return notes
}

// place words a location.
func place(loc *model.MDNode) string {
	text := fmt.Sprintf("%d:%d", loc.Int("line"), loc.Int("column"))
	if sub := loc.Subprogram(); sub != nil {
		text += " in " + cmp.Or(sub.Text("linkageName"), sub.Text("name"))
	}
	if loc.Ref("inlinedAt") != nil {
		text += ", inlined"
	}
	return text
}

// argument words a constant argument of a runtime call, and returns "" for any other.
func (s *side) argument(param omprt.Param, v model.Value) string {
	if n, ok := model.IntValue(v); ok {
		number := strconv.FormatInt(n, 10)
		switch meaning, known := param.Meaning(n); {
		case !known:
			return number + " (which the runtime does not know)"
		case strings.HasPrefix(meaning, number):
			return meaning
		case meaning != "":
			return number + " (" + meaning + ")"
		}
		return number
	}
	if c, ok := v.(model.Constant); ok {
		return s.describe(c)
	}
	return ""
}

// describe words a constant by what it holds.
func (s *side) describe(c model.Constant) string {
	if cast, ok := c.(*model.Expr); ok && cast.Op == model.OpAddrSpaceCast {
		c = cast.Operands[0]
	}
	if text := stringAt(c); text != nil {
		return s.describe(text)
	}
	switch c := c.(type) {
	case *constant.CharArray:
		return strconv.Quote(shorten(strings.TrimSuffix(s.text(c), "\x00")))
	case *model.Global:
		if meaning := omprt.DecodeGlobal(c); meaning != "" {
			return "(" + withoutFileIDs(meaning) + ")"
		}
	}
	if symbol, ok := c.(model.Symbol); ok && symbol.Name() != "" {
		return "@" + s.stem(symbol)
	}
	return shorten(s.Operand(c))
}

func (m *matcher) globalChanges(theirs, ours *model.Global) []string {
	if theirs.Init() == nil || ours.Init() == nil {
		return nil
	}
	if omprt.IsMapTypes(theirs) && omprt.IsMapTypes(ours) {
		return m.mapChanges(theirs, ours)
	}
	subject := "its value"
	a, b := m.theirs.describe(theirs), m.ours.describe(ours)
	if omprt.DecodeGlobal(ours) == "" && stringAt(ours) == nil || a == b {
		a, b = m.theirs.describe(theirs.Init()), m.ours.describe(ours.Init())
		if x, y := model.ConstantOperands(theirs.Init()), model.ConstantOperands(ours.Init()); len(x) == len(y) {
			for i := range x {
				subject = "member " + strconv.Itoa(i)
				if a, b = m.theirs.describe(x[i]), m.ours.describe(y[i]); a != b {
					break
				}
			}
		}
	}
	if a == b {
		return nil
	}
	return []string{m.voice.against(subject, a, b)}
}

// mapChanges compares two arrays of map flags.
func (m *matcher) mapChanges(theirs, ours *model.Global) (notes []string) {
	flags := func(g *model.Global, i int) omprt.MapType {
		if elems := model.ConstantOperands(g.Init()); i < len(elems) {
			n, _ := model.IntValue(elems[i])
			return omprt.MapType(n)
		}
		return 0 // as in a zeroinitializer
	}
	a, b := theirs.ValueType().(*types.ArrayType).Len, ours.ValueType().(*types.ArrayType).Len
	if a != b {
		notes = append(notes, m.voice.against("number of map entries", fmt.Sprint(a), fmt.Sprint(b)))
	}
	listed := max(len(model.ConstantOperands(theirs.Init())), len(model.ConstantOperands(ours.Init())))
	for i := range int(min(a, b, uint64(listed))) {
		if x, y := flags(theirs, i), flags(ours, i); x != y {
			numbers := m.voice.pair(fmt.Sprintf("%d", x), fmt.Sprintf("%d", y))
			notes = append(notes, fmt.Sprintf("map entry %d: flags %s: %s", i, numbers, x.Against(y)))
		}
	}
	return notes
}

// attrChanges lists the function attributes that only one side has.
func (m *matcher) attrChanges(theirs, ours model.AttrSet) (notes []string) {
	only := func(verb string, set, other model.AttrSet) {
		var words []string
		for _, a := range set {
			if b, ok := other.Get(a.Name); ok && a.Arg == b.Arg {
				continue
			}
			words = append(words, a.Name)
			if a.Arg != "" {
				words[len(words)-1] += "(" + shorten(a.Arg) + ")"
			}
		}
		if len(words) > 0 {
			notes = append(notes, m.voice.theirs+" "+verb+" "+strings.Join(words, ", "))
		}
	}
	only("lacks", ours, theirs)
	only("adds", theirs, ours)
	return notes
}

// fieldChanges compares the named fields of two nodes.
func (m *matcher) fieldChanges(theirs, ours *model.MDNode) (notes []string) {
	for _, f := range slices.Concat(ours.Fields(), theirs.Fields()) {
		a, b := theirs.Get(f.Name), ours.Get(f.Name)
		x, y := theirs.Ref(f.Name), ours.Ref(f.Name)
		if f.Name == "" || x != nil && y != nil && m.partner[y.ID()] == x {
			continue
		}
		if a, b := m.theirs.field(a), m.ours.field(b); a != b {
			notes = append(notes, m.voice.against(fmt.Sprintf("%s's %s", ours.Kind(), f.Name), a, b))
		}
	}
	return notes
}

// field words the value of a field.
func (s *side) field(md model.Metadata) string {
	switch md := md.(type) {
	case nil:
		return ""
	case model.MDString:
		return s.plain(strconv.Quote(shorten(string(md))))
	case *model.MDNode:
		if s.Index(md) >= 0 {
			return strings.TrimSpace(cmp.Or(string(md.Kind()), "list") + " " + md.Text("name"))
		}
	}
	return shorten(s.Metadata(md))
}
