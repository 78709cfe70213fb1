package model

import "slices"

// Attr is an attribute of a function, a parameter, a result or a global.
type Attr struct {
	Name string
	// Arg is the argument as it is printed: "8" for align 8, "argmem: read" for
	// memory(argmem: read). For a quoted attribute it is the raw value.
	Arg string
	// Type is the argument of byval, sret, elementtype and their like.
	Type Type
	// Quoted marks a string attribute: "name" or "name"="arg".
	Quoted bool
}

// AttrSet is a set of attributes, in no order; the printer sorts it.
// A set is never changed in place.
type AttrSet []Attr

// Keywords returns the set of attributes that take no argument.
func Keywords(names ...string) AttrSet {
	set := make(AttrSet, len(names))
	for i, name := range names {
		set[i].Name = name
	}
	return set
}

// StringAttr returns the attribute "name"="value".
func StringAttr(name, value string) Attr { return Attr{Name: name, Arg: value, Quoted: true} }

// Get returns the attribute with that name.
func (s AttrSet) Get(name string) (Attr, bool) {
	for _, a := range s {
		if a.Name == name {
			return a, true
		}
	}
	return Attr{}, false
}

// Has reports whether the set holds an attribute with that name.
func (s AttrSet) Has(name string) bool {
	_, ok := s.Get(name)
	return ok
}

// With returns the set with attrs added; they replace those of the same name.
func (s AttrSet) With(attrs ...Attr) AttrSet {
	out := append(make(AttrSet, 0, len(s)+len(attrs)), s...)
	for _, a := range attrs {
		if i := slices.IndexFunc(out, func(b Attr) bool { return b.Name == a.Name && b.Quoted == a.Quoted }); i >= 0 {
			out[i] = a
		} else {
			out = append(out, a)
		}
	}
	return out
}

// Without returns the set less the attributes with those names.
func (s AttrSet) Without(names ...string) AttrSet {
	return slices.DeleteFunc(slices.Clone(s), func(a Attr) bool { return slices.Contains(names, a.Name) })
}

// Attrs holds the attributes of a function or a call.
type Attrs struct {
	Func, Result AttrSet
	Params       []AttrSet // may be shorter than the parameter list
}

// Param returns the attributes of parameter i.
func (a Attrs) Param(i int) AttrSet {
	if i < len(a.Params) {
		return a.Params[i]
	}
	return nil
}

// WithParam returns a with attrs added to parameter i.
func (a Attrs) WithParam(i int, attrs ...Attr) Attrs {
	params := make([]AttrSet, max(len(a.Params), i+1))
	copy(params, a.Params)
	params[i] = params[i].With(attrs...)
	a.Params = params
	return a
}

// CallConv is a calling convention as it is printed; "" is the C convention.
type CallConv string
