package openmp

import (
	"github.com/ompscope/ompscope/internal/mlir"
	"github.com/ompscope/ompscope/model"
)

// sharing says among whom a loop's iterations are divided.
type sharing uint8

const (
	amongThreads sharing = iota
	amongTeams
	amongTeamsAndThreads
)

// workshare is a loop that is about to be divided.
type workshare struct {
	op      *mlir.Op // omp.wsloop, omp.distribute or omp.sections
	loop    *loop
	loc     *model.MDNode
	allocas model.Point
	among   sharing
	barrier bool
}
