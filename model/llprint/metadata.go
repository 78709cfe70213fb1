package llprint

import (
	"cmp"
	"sync"

	"github.com/ompscope/ompscope/model"
)

// attachmentOrder lists the kinds of attachment that LLVM has ids for. Others
// follow, in the order that they were attached.
const attachmentOrder = `dbg tbaa prof fpmath range tbaa.struct invariant.load alias.scope noalias nontemporal
	llvm.mem.parallel_loop_access nonnull dereferenceable dereferenceable_or_null make.implicit unpredictable
	invariant.group align llvm.loop type section_prefix absolute_symbol associated callees irr_loop
	llvm.access.group callback llvm.preserve.access.index vcall_visibility noundef annotation nosanitize
	func_sanitize exclude memprof callsite kcfi_type pcsections DIAssignID coro.outside.frame mmra
	noalias.addrspace callee_type nofree captures alloc_token implicit.ref`

var attachmentRanks = sync.OnceValue(func() ranks { return ranksOf(attachmentOrder) })

func sortedAttachments(list []model.Attachment) []model.Attachment {
	return sorted(list, func(a, b model.Attachment) int {
		return cmp.Compare(attachmentRanks().of(a.Kind), attachmentRanks().of(b.Kind))
	})
}

// attachments appends each attachment after sep.
func (p *printer) attachments(sep string, list []model.Attachment) {
	for _, a := range sortedAttachments(list) {
		p.str(sep)
		p.metadataName(a.Kind)
		p.char(' ')
		p.node(a.Node)
	}
}

// metadataName appends !name. Such a name has escapes, but never quotes.
func (p *printer) metadataName(name string) {
	const hex = "0123456789ABCDEF"
	p.char('!')
	for i := range len(name) {
		c := name[i]
		if 'a' <= c|0x20 && c|0x20 <= 'z' || c == '-' || c == '$' || c == '.' || c == '_' || i > 0 && '0' <= c &&
			c <= '9' {
			p.char(c)
		} else {
			p.buf = append(p.buf, '\\', hex[c>>4], hex[c&15])
		}
	}
}

func (p *printer) namedMetadata(list *model.NamedMetadata) {
	p.metadataName(list.Name())
	p.str(" = !{")
	for i, n := range list.Nodes() {
		p.comma(i)
		p.node(n)
	}
	p.char('}')
}

// isInline reports whether a node is printed where it is used, with no number.
func isInline(n *model.MDNode) bool {
	return n.Kind() == model.DIExpression || n.Kind() == model.DIArgList
}

// maxInlined bounds the nodes printed inside one another, which may form a cycle.
const maxInlined = 4

// node appends a reference to a node.
func (p *printer) node(n *model.MDNode) {
	switch {
	case n == nil:
		p.str("null")
	case isInline(n) && p.inlined < maxInlined:
		p.inlined++
		p.nodeBody(n)
		p.inlined--
	default:
		p.name(n, "", n.Module(), "!")
	}
}

// metadata appends an element of a tuple, or an argument of a call.
func (p *printer) metadata(md model.Metadata) {
	switch md := md.(type) {
	case *model.MDNode:
		p.node(md)
	case model.MDInt:
		p.int(int64(md))
	case model.MDWord:
		p.str(string(md))
	case model.MDString:
		p.char('!')
		p.quoted(string(md))
	case model.MDValue:
		p.typed(md.Value)
	default:
		p.str("null")
	}
}

func (p *printer) nodeDef(n *model.MDNode) {
	p.node(n)
	p.str(" = ")
	p.strIf(n.Distinct(), "distinct ")
	p.nodeBody(n)
}

func (p *printer) nodeBody(n *model.MDNode) {
	open, end := byte('('), byte(')')
	if n.Kind() == model.Tuple {
		open, end = '{', '}'
	}
	p.char('!')
	p.str(string(n.Kind()))
	p.char(open)
	for i, f := range printedOrder(n) {
		p.comma(i)
		if f.Name != "" {
			p.str(f.Name)
			p.str(": ")
		}
		if s, ok := f.Value.(model.MDString); ok && f.Name != "" && !holdsAnyMetadata(n.Kind(), f.Name) {
			p.quoted(string(s))
		} else {
			p.metadata(f.Value)
		}
	}
	p.char(end)
}
