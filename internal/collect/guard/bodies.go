package guard

import (
	"bytes"
	"hash/maphash"
	"io"
	"slices"
	"sync"
)

// largestPooled is the most that a buffer holds and is still reused.
const largestPooled = 1 << 20

var (
	buffers  = sync.Pool{New: func() any { return new(bytes.Buffer) }}
	bodySeed = maphash.MakeSeed()
)

// bodies holds one copy of each distinct body of a run, since a site answers
// dozens of guessed addresses with the same page. Nobody may write to one.
type bodies struct {
	mutex  sync.Mutex
	byHash map[uint64][]byte
}

// read returns all of source, in a slice with no room to spare.
func (b *bodies) read(source io.Reader) ([]byte, error) {
	buffer := buffers.Get().(*bytes.Buffer)
	buffer.Reset()
	_, err := buffer.ReadFrom(source)
	if buffer.Cap() > largestPooled {
		// A copy would double the peak, and one that is over a limit must not be kept.
		return slices.Clip(buffer.Bytes()), err
	}
	defer buffers.Put(buffer)
	if err != nil {
		return nil, err
	}
	return b.keep(buffer.Bytes()), nil
}

func (b *bodies) keep(borrowed []byte) []byte {
	hash := maphash.Bytes(bodySeed, borrowed)
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if known := b.byHash[hash]; bytes.Equal(known, borrowed) {
		return known
	}
	if b.byHash == nil {
		b.byHash = map[uint64][]byte{}
	}
	b.byHash[hash] = slices.Clip(bytes.Clone(borrowed))
	return b.byHash[hash]
}
