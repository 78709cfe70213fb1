package export

import (
	"encoding/binary"
	"encoding/json"
	"reflect"
	"strings"
)

// packed is lists of numbers. In JSON it is one string, half as long as arrays would be: the base64
// of each list's length and then its numbers, all as varints.
type packed [][]int

// MarshalJSON implements [json.Marshaler].
func (p packed) MarshalJSON() ([]byte, error) {
	bytes := []byte{}
	for _, list := range p {
		bytes = binary.AppendVarint(bytes, int64(len(list)))
		for _, n := range list {
			bytes = binary.AppendVarint(bytes, int64(n))
		}
	}
	return json.Marshal(bytes)
}

// table is a list of structs whose fields are integers, booleans and strings. In JSON it is the
// names of the fields, and the rows, packed. A row holds its differences from the row above, which
// are small, up to the last that is not 0. So a struct has the fields that are seldom set last.
type table[T any] []T

// MarshalJSON implements [json.Marshaler].
func (t table[T]) MarshalJSON() ([]byte, error) {
	var stored struct {
		Fields []string `json:"fields"`
		// The fields in Quoted are indexes of Strings.
		Quoted  []string `json:"quoted,omitempty"`
		Strings []string `json:"strings"`
		Rows    packed   `json:"rows"`
	}
	for field := range reflect.TypeFor[T]().Fields() {
		name := strings.ToLower(field.Name[:1]) + field.Name[1:]
		stored.Fields = append(stored.Fields, name)
		if field.Type.Kind() == reflect.String {
			stored.Quoted = append(stored.Quoted, name)
		}
	}
	stored.Strings = []string{""}
	indexes := map[string]int{"": 0}
	number := func(v reflect.Value) int {
		switch {
		case v.IsZero():
			return 0
		case v.CanInt():
			return int(v.Int())
		case v.CanUint():
			return int(v.Uint())
		case v.Kind() == reflect.Bool:
			return 1
		case indexes[v.String()] == 0:
			indexes[v.String()], stored.Strings = len(stored.Strings), append(stored.Strings, v.String())
		}
		return indexes[v.String()]
	}
	above := make([]int, len(stored.Fields))
	for i := range t {
		record, row := reflect.ValueOf(&t[i]).Elem(), make([]int, len(above))
		for k := range row {
			n := number(record.Field(k))
			row[k], above[k] = n-above[k], n
		}
		for len(row) > 0 && row[len(row)-1] == 0 {
			row = row[:len(row)-1]
		}
		stored.Rows = append(stored.Rows, row)
	}
	return json.Marshal(stored)
}

// interned is a table that holds each record once. Its first is the zero record, so an id of 0 is none.
type interned[T comparable, ID ~int] struct {
	table[T]
	ids map[T]ID
}

func (t *interned[T, ID]) add(record T) ID {
	if t.ids == nil {
		var none T
		t.table, t.ids = table[T]{none}, map[T]ID{none: 0}
	}
	id, known := t.ids[record]
	if !known {
		id = ID(len(t.table))
		t.table, t.ids[record] = append(t.table, record), id
	}
	return id
}
