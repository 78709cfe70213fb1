package mlir

// LocKind says which of a [Loc]'s fields apply.
type LocKind uint8

// The kinds of location.
const (
	LocUnknown  LocKind = iota
	LocFile             // Name is the file; Line, Col
	LocName             // Name; Children holds the location that it names, if any
	LocFused            // Children; Meta may be nil
	LocCallSite         // Children holds the callee and then the caller
)

// Loc is a source location.
type Loc struct {
	Kind      LocKind
	Line, Col uint32
	Name      string
	Children  []*Loc
	Meta      *Attr

	extent
}

// Find returns the first location of that kind in l, itself included, or nil.
func (l *Loc) Find(kind LocKind) *Loc {
	if l.Kind == kind {
		return l
	}
	for _, child := range l.Children {
		if found := child.Find(kind); found != nil {
			return found
		}
	}
	return nil
}
