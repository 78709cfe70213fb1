package pass

import (
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// Declarations returns the top-level ops that a list of symbols names.
func (x *Pass) Declarations(op *mlir.Op, attr string) []*mlir.Op {
	symbols := op.Attr(attr).List()
	decls := make([]*mlir.Op, len(symbols))
	for i, symbol := range symbols {
		decls[i] = x.Declaration(op, symbol)
	}
	return decls
}

// Declaration returns the top-level op that a symbol of op names, and fails if there is none.
func (x *Pass) Declaration(op *mlir.Op, symbol *mlir.Attr) *mlir.Op {
	decl := x.Source.Symbol(symbol.Str())
	if decl == nil {
		x.Fail(op, "%s names @%s, which is not declared", op.Name, symbol.Str())
	}
	return decl
}

// Requires reports whether the program has a requires directive with that clause.
func (x *Pass) Requires(clause string) bool {
	return x.Source.Op.Attr("omp.requires").HasWord(clause)
}

// TypeOf returns the type that a privatizer or a reduction is declared for.
func (x *Pass) TypeOf(decl *mlir.Op) model.Type { return x.Type(decl.Attr("type").Type()) }
