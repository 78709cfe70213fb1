package defect

// flang holds the faults that are already in flang's MLIR. Each has [Defect.Flang] set.
var flang = []Defect{}
