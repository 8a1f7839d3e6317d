package guard

import (
	"bytes"
	"hash/maphash"
	"io"
	"slices"
	"sync"
)

// pieceSize is the most that is read at a time.
const pieceSize = 1<<20 - bytes.MinRead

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

// read returns what source holds up to a limit, in a slice with no room to spare.
// Of a longer body it keeps nothing, unless the limit truncates.
func (b *bodies) read(source io.Reader, limit Limit) (body []byte, longer bool, err error) {
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	// Pieces of one size, unlike a buffer that doubles, cost a bomb no more than its limit.
	var pieces [][]byte
	var size int64
	for {
		buffer.Reset()
		wanted := min(pieceSize, limit.Bytes+1-size)
		got, err := buffer.ReadFrom(io.LimitReader(source, wanted))
		if err != nil {
			return nil, false, err
		}
		size += got
		if longer = size > limit.Bytes; longer || got < wanted {
			break
		}
		pieces = append(pieces, bytes.Clone(buffer.Bytes()))
	}
	if longer && !limit.Truncate {
		return nil, true, nil
	}
	if longer {
		buffer.Truncate(buffer.Len() - 1)
	}
	if len(pieces) == 0 {
		return b.keep(buffer.Bytes()), longer, nil
	}
	return slices.Clip(bytes.Join(append(pieces, buffer.Bytes()), nil)), longer, nil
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
