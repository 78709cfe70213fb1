package model

// form is an instruction's type and properties. Most instructions have one of a
// few, so they share it; it is never changed in place.
type form struct {
	typ   Type
	props Props
}

// forms hands out a module's forms.
type forms struct {
	all map[form]*form
	// recent holds the last forms of each opcode, which saves most of the hashing.
	recent [1 << 8][4]*form
	slab   slab[form]
}

// of returns the form of an instruction. One with an [Extra] is not shared.
func (s *forms) of(op Opcode, typ Type, props *Props) *form {
	if props.Extra != nil {
		return s.slab.new(form{typ, *props})
	}
	recent := &s.recent[op]
	for _, f := range recent {
		if f != nil && f.typ == typ && f.props == *props {
			return f
		}
	}
	f := s.all[form{typ, *props}]
	if f == nil {
		f = s.slab.new(form{typ, *props})
		s.all[*f] = f
	}
	copy(recent[1:], recent[:])
	recent[0] = f
	return f
}
