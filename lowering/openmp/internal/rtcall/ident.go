package rtcall

import (
	"strconv"

	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/model"
)

// Flags say what kind of call an ident_t describes.
type Flags int64

// The flags of an ident_t. Every one has kmpc.
const (
	kmpc            Flags = 0x02
	AtomicReduce    Flags = 0x10
	ExplicitBarrier Flags = 0x20
	ImplicitBarrier Flags = 0x40
)

// Site is a source location in the runtime's form: ";file;function;line;column;;".
type Site struct {
	Text model.Constant
	size int64
}

type identKey struct {
	text  model.Constant
	flags Flags
}

// UnknownSite is the site of code that has no location.
const UnknownSite = ";unknown;unknown;0;0;;"

// SiteOf returns the site for code at b.
func (x *Runtime) SiteOf(b *model.Builder) Site {
	if b.Loc == nil {
		return x.SiteNamed(UnknownSite)
	}
	function := b.Loc.Subprogram().Text("name")
	if function == "" {
		function = b.Function().Name()
	}
	return x.SiteFrom(x.Module.Header().Name, function, b.Loc.Int("line"), b.Loc.Int("column"))
}

// SiteFrom returns the site with those four fields.
func (x *Runtime) SiteFrom(file, function string, line, column int64) Site {
	return x.SiteNamed(";" + file + ";" + function + ";" + strconv.FormatInt(line, 10) + ";" +
		strconv.FormatInt(column, 10) + ";;")
}

// SiteNamed returns the site with that text, reusing a string of the input.
func (x *Runtime) SiteNamed(text string) Site {
	defer x.Because("to tell the runtime where in the source something is").End()
	m := x.Module
	if x.sites == nil {
		x.sites, x.idents = map[string]model.Constant{}, map[identKey]model.Constant{}
		for g := range m.Globals() {
			if s, ok := g.Init().(*constant.CharArray); ok && g.Props().Constant && s.X[0] == ';' &&
				x.sites[string(s.X)] == nil {
				x.sites[string(s.X)] = g
			}
		}
	}
	data := text + "\x00"
	g := x.sites[data]
	if g == nil {
		g = x.PrivateConstant("", m.Bytes(data), m.Layout().PrefAlign(types.I8))
		x.sites[data] = g
	}
	return Site{g, int64(len(text))}
}

// IdentFor returns the ident_t for a site.
func (x *Runtime) IdentFor(s Site, flags Flags) model.Constant {
	defer x.Because("to tell the runtime where a call is, and of what kind").End()
	key := identKey{s.Text, flags | kmpc}
	ident := x.idents[key]
	if ident == nil {
		m := x.Module
		t := m.Struct("struct.ident_t", types.I32, types.I32, types.I32, types.I32, model.Ptr)
		value := m.Aggregate(t, m.I32(0), m.I32(int64(key.flags)), m.I32(0), m.I32(s.size),
			emit.GenericConstant(s.Text))
		ident = emit.GenericConstant(x.PrivateConstant("", value, 8))
		x.idents[key] = ident
	}
	return ident
}

// Ident returns the plain ident_t for code at b.
func (x *Runtime) Ident(b *model.Builder) model.Constant { return x.IdentFor(x.SiteOf(b), 0) }
