package entries

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// bucketOrder returns distinct names as an llvm::StringMap lists them after they
// were added in that order. That is an open table with triangular probing, which
// starts with 16 buckets and doubles once it is over three quarters full.
func bucketOrder(names []string) []string {
	buckets := make([]*string, 16)
	put := func(name *string) {
		mask := uint64(len(buckets) - 1)
		at := xxh3([]byte(*name)) & mask
		for probe := uint64(1); buckets[at] != nil; probe++ {
			at = (at + probe) & mask
		}
		buckets[at] = name
	}
	occupied := func() []*string {
		return slices.DeleteFunc(buckets, func(name *string) bool { return name == nil })
	}
	for i := range names {
		put(&names[i])
		if 4*(i+1) > 3*len(buckets) {
			old := occupied()
			buckets = make([]*string, 2*len(buckets))
			for _, name := range old {
				put(name)
			}
		}
	}
	ordered := make([]string, 0, len(names))
	for _, name := range occupied() {
		ordered = append(ordered, *name)
	}
	return ordered
}

// The constants of XXH3.
const (
	p32a, p32b, p32c = 0x9e3779b1, 0x85ebca77, 0xc2b2ae3d

	p64a, p64b, p64c = 0x9e3779b185ebca87, 0xc2b2ae3d27d4eb4f, 0x165667b19e3779f9
	p64d, p64e       = 0x85ebca77c2b2ae63, 0x27d4eb2f165667c5

	secret = "" +
		"\xb8\xfe\x6c\x39\x23\xa4\x4b\xbe\x7c\x01\x81\x2c\xf7\x21\xad\x1c\xde\xd4\x6d\xe9\x83\x90\x97\xdb" +
		"\x72\x40\xa4\xa4\xb7\xb3\x67\x1f\xcb\x79\xe6\x4e\xcc\xc0\xe5\x78\x82\x5a\xd0\x7d\xcc\xff\x72\x21" +
		"\xb8\x08\x46\x74\xf7\x43\x24\x8e\xe0\x35\x90\xe6\x81\x3a\x26\x4c\x3c\x28\x52\xbb\x91\xc3\x00\xcb" +
		"\x88\xd0\x65\x8b\x1b\x53\x2e\xa3\x71\x64\x48\x97\xa2\x0d\xf9\x4e\x38\x19\xef\x46\xa9\xde\xac\xd8" +
		"\xa8\xfa\x76\x3f\xe3\x9c\x34\x3f\xf9\xdc\xbb\xc7\xc7\x0b\x4f\x1d\x8a\x51\xe0\x4b\xcd\xb4\x59\x31" +
		"\xc8\x9f\x7e\xc9\xd9\x78\x73\x64\xea\xc5\xac\x83\x34\xd3\xeb\xc3\xc5\x81\xa0\xff\xfa\x13\x63\xeb" +
		"\x17\x0d\xdd\x51\xb7\xf0\xda\x49\xd3\x16\x55\x26\x29\xd4\x68\x9e\x2b\x16\xbe\x58\x7d\x47\xa1\xfc" +
		"\x8f\xf8\xb8\xd1\x7a\xd0\x31\xce\x45\xcb\x3a\x8f\x95\x16\x04\x28\xaf\xd7\xfb\xca\xbb\x4b\x40\x7e"
)

func u32(s []byte, at int) uint64 { return uint64(binary.LittleEndian.Uint32(s[at:])) }
func u64(s []byte, at int) uint64 { return binary.LittleEndian.Uint64(s[at:]) }

// mulFold folds the two halves of a 128-bit product into one.
func mulFold(x, y uint64) uint64 {
	hi, lo := bits.Mul64(x, y)
	return hi ^ lo
}

// avalanche spreads each bit of a hash over all of it.
func avalanche(h uint64) uint64 {
	h = (h ^ h>>37) * 0x165667919e3779f9
	return h ^ h>>32
}

// xxh3 is the 64-bit XXH3 hash with no seed, which has a formula for each range
// of lengths.
func xxh3(s []byte) uint64 {
	key, n := []byte(secret), len(s)
	mix := func(at, keyAt int) uint64 {
		return mulFold(u64(s, at)^u64(key, keyAt), u64(s, at+8)^u64(key, keyAt+8))
	}
	h := uint64(n) * p64a
	switch {
	case n < 4:
		h = u64(key, 56) ^ u64(key, 64)
		if n > 0 {
			h = (uint64(s[0])<<16 | uint64(s[n/2])<<24 | uint64(s[n-1]) | uint64(n)<<8) ^ u32(key, 0) ^ u32(key, 4)
		}
		h = (h ^ h>>33) * p64b
		h = (h ^ h>>29) * p64c
		return h ^ h>>32
	case n <= 8:
		const prime = 0x9fb21c651e98df25
		h = (u32(s, n-4) | u32(s, 0)<<32) ^ u64(key, 8) ^ u64(key, 16)
		h = (h ^ bits.RotateLeft64(h, 49) ^ bits.RotateLeft64(h, 24)) * prime
		h = (h ^ (h>>35 + uint64(n))) * prime
		return h ^ h>>28
	case n <= 16:
		lo, hi := u64(s, 0)^u64(key, 24)^u64(key, 32), u64(s, n-8)^u64(key, 40)^u64(key, 48)
		h = uint64(n) + bits.ReverseBytes64(lo) + hi + mulFold(lo, hi)
	case n <= 128:
		for i := range (n + 31) / 32 {
			h += mix(16*i, 32*i) + mix(n-16*(i+1), 32*i+16)
		}
	case n <= 240:
		for i := range 8 {
			h += mix(16*i, 16*i)
		}
		h = avalanche(h) + mix(n-16, 119)
		for i := 8; i < n/16; i++ {
			h += mix(16*i, 16*(i-8)+3)
		}
	default:
		lanes := stripes(s, key)
		for i := 0; i < len(lanes); i += 2 {
			h += mulFold(lanes[i]^u64(key, 11+8*i), lanes[i+1]^u64(key, 19+8*i))
		}
	}
	return avalanche(h)
}

// stripes takes a long input into eight lanes, 64 bytes at a time.
func stripes(s, key []byte) [8]uint64 {
	lanes := [8]uint64{p32c, p64a, p64b, p64c, p64d, p32b, p64e, p32a}
	take := func(at, keyAt int) {
		for i := range lanes {
			v := u64(s, at+8*i)
			k := v ^ u64(key, keyAt+8*i)
			lanes[i^1] += v
			lanes[i] += (k & 0xffffffff) * (k >> 32)
		}
	}
	for stripe := range (len(s) - 1) / 64 {
		take(64*stripe, 8*(stripe%16))
		if stripe%16 == 15 {
			for i, lane := range lanes {
				lanes[i] = (lane ^ lane>>47 ^ u64(key, 128+8*i)) * p32a
			}
		}
	}
	take(len(s)-64, 121)
	return lanes
}
