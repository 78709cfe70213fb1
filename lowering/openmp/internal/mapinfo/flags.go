package mapinfo

import (
	"github.com/ompscope/ompscope/mlir"
)

// Flags are a map entry's type, as the runtime reads it.
type Flags uint64

// The flags of a map entry.
const (
	To           Flags = 0x1
	From         Flags = 0x2
	Always       Flags = 0x4
	Delete       Flags = 0x8
	PtrAndObj    Flags = 0x10
	TargetParam  Flags = 0x20
	ReturnParam  Flags = 0x40
	Private      Flags = 0x80
	Literal      Flags = 0x100
	Implicit     Flags = 0x200
	Close        Flags = 0x400
	Present      Flags = 0x1000
	Hold         Flags = 0x2000
	Attach       Flags = 0x4000
	MemberOfBits       = 48 // the bits from here up hold a parent's position, plus 1
)

// mapWords holds the flag for each word of a map clause that has one.
var mapWords = map[string]Flags{
	"to": To, "from": From, "always": Always, "delete": Delete, "return_param": ReturnParam,
	"private": Private, "literal": Literal, "implicit": Implicit, "close": Close,
	"present": Present, "ompx_hold": Hold, "attach": Attach, "target_param": TargetParam,
}

// FlagsOf returns the flags that an omp.map.info spells out.
func FlagsOf(info *mlir.Op) Flags {
	var flags Flags
	words := info.Attr("map_type")
	for _, word := range words.List() {
		flags |= mapWords[word.Str()]
	}
	if words.HasWord("is_device_ptr") {
		flags |= TargetParam
		if len(words.List()) == 1 {
			flags |= Literal
		}
	}
	return flags
}
