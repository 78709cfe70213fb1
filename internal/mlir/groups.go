package mlir

func (op *Op) group(string) []*Value     { panic("mlir: no op table") }
func (op *Op) groupArgs(string) []*Value { panic("mlir: no op table") }
func (op *Op) region(string) *Region     { panic("mlir: no op table") }
