package fileid

import (
	"encoding/binary"
	"math/bits"
)

// The constants of CityHash, and the seed that release builds of LLVM give it.
const (
	k0   = 0xc3a5c85c97cb3127
	k1   = 0xb492b66fbe98f273
	k2   = 0x9ae16a3b2f90404f
	k3   = 0xc949d7c7509e6557
	kMul = 0x9ddfea08eb382d69

	seed uint64 = 0xff51afd7ed558ccd
)

// text is the bytes to hash. A negative offset counts from the end.
type text []byte

// from returns the text from i on. A negative i counts from the end.
func (s text) from(i int) text {
	if i < 0 {
		i += len(s)
	}
	return s[i:]
}

func (s text) u32(i int) uint64 { return uint64(binary.LittleEndian.Uint32(s.from(i))) }
func (s text) u64(i int) uint64 { return binary.LittleEndian.Uint64(s.from(i)) }

func ror(x uint64, n int) uint64 { return bits.RotateLeft64(x, -n) }
func stir(x uint64) uint64       { return x ^ x>>47 }

// fold hashes two words to one.
func fold(lo, hi uint64) uint64 { return stir((hi^stir((lo^hi)*kMul))*kMul) * kMul }

// hash returns what llvm::hash_value does for a string: a variant of CityHash,
// with a formula for each range of lengths.
func hash(s text) uint64 {
	switch n := uint64(len(s)); {
	case n == 0:
		return k2 ^ seed
	case n < 4:
		y, z := uint64(s[0])+uint64(s[n/2])<<8, n+uint64(s[n-1])<<2
		return stir(y*k2^z*k3^seed) * k2
	case n <= 8:
		return fold(n+s.u32(0)<<3, seed^s.u32(-4))
	case n <= 16:
		return fold(seed^s.u64(0), ror(s.u64(-8)+n, len(s))) ^ s.u64(-8)
	case n <= 32:
		a, b, c, d := s.u64(0)*k1, s.u64(8), s.u64(-8)*k2, s.u64(-16)*k0
		return fold(ror(a-b, 43)+ror(c^seed, 30)+d, a+ror(b^k3, 20)-c+n+seed)
	case n <= 64:
		v0, v1 := half(s.u64(0)+(n+s.u64(-16))*k0, s.from(8))
		w0, w1 := half(s.u64(16)+s.u64(-32), s.from(-24))
		return stir((seed^stir((v0+w1)*k2+(w0+v1)*k0)*k0)+v1) * k2
	}
	return hashLong(s)
}

// half mixes a with the three words at s.
func half(a uint64, s text) (first, second uint64) {
	b := a + s.u64(0)
	c := b + s.u64(8)
	z := s.u64(16)
	return c + z, ror(a+z, 52) + ror(c, 31) + ror(a, 37) + ror(b, 7)
}

// hashLong takes s in chunks of 64 bytes; the last overlaps the one before it.
func hashLong(s text) uint64 {
	start := seed // a variable, so that products wrap
	x, y, z := uint64(0), start, fold(start, k1)
	v := [2]uint64{ror(start^k1, 49), start * k1}
	w := [2]uint64{stir(start), fold(v[1], stir(start))}
	for at := 0; at < len(s); at += 64 {
		chunk := s[min(at, len(s)-64):]
		x = ror(x+y+v[0]+chunk.u64(8), 37)*k1 ^ w[1]
		y = ror(y+v[1]+chunk.u64(48), 42)*k1 + v[0] + chunk.u64(40)
		z = ror(z+w[0], 33) * k1
		v = weak(chunk, v[1]*k1, x+w[0])
		w = weak(chunk[32:], z+w[1], y+chunk.u64(16))
		x, z = z, x
	}
	return fold(fold(v[0], w[0])+stir(y)*k1+z, fold(v[1], w[1])+stir(uint64(len(s)))*k1+x)
}

// weak mixes two seeds with the four words at s.
func weak(s text, a, b uint64) [2]uint64 {
	a += s.u64(0)
	sum := a + s.u64(8) + s.u64(16)
	return [2]uint64{sum + s.u64(24), ror(b+a+s.u64(24), 21) + ror(sum, 44) + a}
}
