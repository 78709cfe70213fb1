package lowering

import (
	"slices"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

func (t *Translator) mdInt(of model.Type, n int64) model.Metadata {
	return model.MDValue{Value: t.Module.Int(of, n)}
}

func (t *Translator) mdI32s(list *mlir.Attr) []model.Metadata {
	out := make([]model.Metadata, len(list.List()))
	for i, n := range list.List() {
		out[i] = t.mdInt(types.I32, n.Int())
	}
	return out
}

// attachMetadata gives an instruction the metadata that its op's attributes stand for.
func (t *Translator) attachMetadata(in *model.Instr, op *mlir.Op) {
	for _, attr := range op.Attrs {
		if kind, node := t.attachment(attr.Name, attr.Attr); node != nil {
			in.SetMetadata(kind, node)
		}
	}
}

// attachment returns the metadata for an attribute, or nil if it stands for none.
func (t *Translator) attachment(name string, a *mlir.Attr) (kind string, node *model.MDNode) {
	m, list := t.Module, a.List()
	switch name {
	case "invariant":
		return "invariant.load", m.Tuple()
	case "invariantGroup":
		return "invariant.group", m.Tuple()
	case "nontemporal":
		return "nontemporal", m.Tuple(t.mdInt(types.I32, 1))
	case "dereferenceable":
		if a.Get("mayBeNull").Bool() {
			name = "dereferenceable_or_null"
		}
		return name, m.Tuple(t.mdInt(types.I64, a.Get("bytes").Int()))
	case "loop_annotation":
		return "llvm.loop", t.node(a)
	}
	if len(list) == 0 {
		return "", nil
	}
	switch name {
	case "tbaa":
		if len(list) == 1 {
			return "tbaa", t.node(list[0])
		}
		t.Warn(t.op, "these %d TBAA tags are not translated: an LLVM instruction can have only one", len(list))
	case "access_groups":
		if len(list) == 1 {
			return "llvm.access.group", t.node(list[0])
		}
		return "llvm.access.group", m.Tuple(t.nodes(list)...)
	case "alias_scopes":
		return "alias.scope", m.Tuple(t.nodes(list)...)
	case "noalias_scopes":
		return "noalias", m.Tuple(t.nodes(list)...)
	case "branch_weights":
		return "prof", m.Tuple(slices.Insert(t.mdI32s(a), 0, model.Metadata(model.MDString("branch_weights")))...)
	}
	return "", nil
}

func (t *Translator) nodes(list []*mlir.Attr) []model.Metadata {
	out := make([]model.Metadata, len(list))
	for i, a := range list {
		out[i] = t.node(a)
	}
	return out
}

// node returns the one node for an attribute of TBAA, of alias scopes, of access
// groups or of a loop.
func (t *Translator) node(a *mlir.Attr) *model.MDNode {
	n := t.llvm.nodes[a]
	if n == nil {
		n = t.makeNode(a)
		t.llvm.nodes[a] = n
	}
	return n
}

func (t *Translator) makeNode(a *mlir.Attr) *model.MDNode {
	var elems []model.Metadata
	switch a.Name() {
	case "llvm.access_group":
		return t.Module.FreshNode(model.Tuple, true)
	case "llvm.loop_annotation":
		return t.selfNamed(t.loopProperties(a))
	case "llvm.tbaa_tag":
		elems = append(elems, t.node(a.Get("base_type")), t.node(a.Get("access_type")),
			t.mdInt(types.I64, a.Get("offset").Int()))
		if a.Get("constant").Bool() {
			elems = append(elems, t.mdInt(types.I64, 1))
		}
		return t.Module.Tuple(elems...)
	case "llvm.tbaa_type_desc":
		for _, member := range a.Get("members").List() {
			elems = append(elems, t.node(member.At(0)), t.mdInt(types.I64, member.At(1).Int()))
		}
	case "llvm.alias_scope":
		elems = append(elems, t.node(a.Get("domain")))
	}
	if description := a.Get("description"); description != nil {
		elems = append(elems, model.MDString(description.Str()))
	}
	if id := a.Get("id"); id.Kind() == mlir.AttrString {
		return t.Module.Tuple(slices.Insert(elems, 0, model.Metadata(model.MDString(id.Str())))...)
	}
	return t.selfNamed(elems)
}

// selfNamed returns a distinct tuple of itself and then elems.
func (t *Translator) selfNamed(elems []model.Metadata) *model.MDNode {
	n := t.Module.FreshNode(model.Tuple, true)
	n.SetFields(model.Elements(slices.Insert(elems, 0, model.Metadata(n))...)...)
	return n
}

// attachMMRA translates the memory model annotations of an op just translated at b.
func (t *Translator) attachMMRA(b *model.Builder, op *mlir.Op) {
	a := op.Attr("llvm.mmra")
	if a == nil || b.Block == nil || b.Block.Last() == nil || b.Block.Last().Origin() != op {
		return
	}
	tags := a.List()
	if a.Kind() != mlir.AttrList {
		tags = []*mlir.Attr{a}
	}
	var nodes []model.Metadata
	for _, tag := range tags {
		if tag.Name() != "llvm.mmra_tag" {
			t.Fail(op, "llvm.mmra must be a #llvm.mmra_tag or a list of them")
		}
		nodes = append(nodes, t.Module.Tuple(model.MDString(tag.At(0).Str()), model.MDString(tag.At(1).Str())))
	}
	if len(nodes) == 1 {
		b.Block.Last().SetMetadata("mmra", nodes[0].(*model.MDNode))
	} else if len(nodes) > 1 {
		b.Block.Last().SetMetadata("mmra", t.Module.Tuple(nodes...))
	}
}
