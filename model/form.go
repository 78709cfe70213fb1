package model

// form is an instruction's type, properties and attachments. Most instructions have one of a
// few, so they share it; it is never changed in place.
type form struct {
	typ   Type
	props Props
	attachments
}

// forms hands out a module's forms.
type forms struct {
	all map[form]*form
	// recent holds the last forms of each opcode, which saves most of the hashing.
	recent [1 << 8][4]*form
	slab   slab[form]
}

// share returns an instruction's form. One with an [Extra] or attachments is its own.
func (s *forms) share(op Opcode, want *form) *form {
	if want.props.Extra != nil || want.list != nil {
		return s.slab.new(*want)
	}
	recent := &s.recent[op]
	for _, f := range recent {
		if f != nil && f.typ == want.typ && f.props == want.props {
			return f
		}
	}
	f := s.all[*want]
	if f == nil {
		f = s.slab.new(*want)
		s.all[*f] = f
	}
	copy(recent[1:], recent[:])
	recent[0] = f
	return f
}

func (in *Instr) reform(kind EditKind, want form) {
	set(in.module, in, kind, &in.form, in.module.forms.share(in.op, &want))
}
