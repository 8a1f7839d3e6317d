package guard

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/flate"
	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zlib"
	"github.com/klauspost/compress/zstd"
)

// The most bytes that are read of one answer, after decompression.
const (
	PageLimit        int64 = 10 << 20
	DescriptionLimit int64 = 32 << 20
	SitemapLimit     int64 = 50 << 20
)

// runLimit bounds what one run keeps in memory over all its answers.
const runLimit int64 = 512 << 20

// DefaultPatience is how long a server has to answer.
const DefaultPatience = 10 * time.Second

// slowestRate is the speed, in bytes a second, that earns a long body more time.
const slowestRate = 100 << 10

// readAhead holds most compressed pages whole, so that their slot is free before they are unpacked.
const readAhead = 32 << 10

const acceptedEncodings = "gzip, deflate, br, zstd"

func tooLarge(limit int64) *Error {
	return &Error{Code: CodeTooLarge, Message: fmt.Sprintf("skipped: the answer is larger than the limit of %.3g MB", float64(limit)/(1<<20))}
}

// A watchdog ends a request that is silent or trickles.
type watchdog struct {
	timer    *time.Timer
	deadline time.Time
}

func startWatchdog(patience time.Duration, cancel context.CancelCauseFunc) *watchdog {
	return &watchdog{deadline: time.Now().Add(patience), timer: time.AfterFunc(patience, func() {
		cancel(&Error{Code: CodeTimeout, Message: fmt.Sprintf("timed out: no complete answer within %s", patience)})
	})}
}

// wire reads the bytes as they were sent, and remembers a failure of the
// connection so that it is not blamed on the compression.
type wire struct {
	io.Reader
	watchdog *watchdog
	// left bounds input that decompresses to nothing.
	left int64
	// arrived is called at the end of the body, which may still be being decompressed.
	arrived func()
	err     error
}

func (w *wire) Read(buffer []byte) (int, error) {
	n, err := w.Reader.Read(buffer)
	w.watchdog.deadline = w.watchdog.deadline.Add(time.Duration(n) * time.Second / slowestRate)
	w.watchdog.timer.Reset(time.Until(w.watchdog.deadline))
	if w.left -= int64(n); w.left < 0 {
		err = &Error{Code: CodeTooLarge, Message: "skipped: the compressed answer is larger than the limit"}
	}
	if errors.Is(err, io.EOF) {
		w.arrived()
	} else if err != nil {
		w.err = err
	}
	return n, err
}

// decoder undoes a body's content encodings, on first use so that an event stream does not block.
type decoder struct {
	wire     *wire
	encoding string
	plain    io.Reader
	zstd     []*zstd.Decoder
	gzip     []*gzip.Reader
}

// gzipReaders are reused, as each holds a window larger than most answers.
var gzipReaders = sync.Pool{New: func() any { return new(gzip.Reader) }}

func (d *decoder) Read(buffer []byte) (n int, err error) {
	if d.plain == nil {
		err = d.open()
	}
	if err == nil {
		n, err = d.plain.Read(buffer)
	}
	switch {
	case err == nil || errors.Is(err, io.EOF):
		return n, err
	case d.wire.err != nil:
		return n, d.wire.err
	case errors.Is(err, gzip.ErrHeader):
		// Caches append comments after a complete gzip stream.
		return n, io.EOF
	default:
		return n, &Error{Code: CodeEncoding, Message: fmt.Sprintf("the answer is not valid %s data: %v", d.encoding, err)}
	}
}

func (d *decoder) open() (err error) {
	d.plain = d.wire
	encodings := strings.Split(strings.ToLower(d.encoding), ",")
	if len(encodings) > 3 {
		return errors.New("too many encodings")
	}
	for _, encoding := range slices.Backward(encodings) {
		if d.plain, err = d.undo(strings.TrimSpace(encoding), d.plain); err != nil {
			d.plain = strings.NewReader("")
			return err
		}
	}
	return nil
}

// undo passes unknown encodings through, since servers write "none" or a charset there.
func (d *decoder) undo(encoding string, source io.Reader) (io.Reader, error) {
	if !slices.Contains([]string{"gzip", "x-gzip", "deflate", "br", "zstd"}, encoding) {
		return source, nil
	}
	buffered := bufio.NewReaderSize(source, readAhead)
	magic, err := buffered.Peek(2)
	if len(magic) == 0 {
		return nil, err
	}
	switch {
	case encoding == "br":
		return brotli.NewReader(buffered), nil
	case encoding == "zstd":
		reader, err := zstd.NewReader(buffered, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(8<<20))
		if err != nil {
			return nil, err
		}
		d.zstd = append(d.zstd, reader)
		return reader, nil
	case string(magic) == "\x1f\x8b":
		reader := gzipReaders.Get().(*gzip.Reader)
		d.gzip = append(d.gzip, reader)
		return reader, reader.Reset(buffered)
	case encoding != "deflate":
		// Labelled gzip, but sent plain.
		return buffered, nil
	case len(magic) == 2 && magic[0]&0x0f == 8 && (int(magic[0])<<8|int(magic[1]))%31 == 0:
		return zlib.NewReader(buffered)
	default:
		return flate.NewReader(buffered), nil
	}
}

func (d *decoder) close() {
	for _, reader := range d.zstd {
		reader.Close()
	}
	for _, reader := range d.gzip {
		gzipReaders.Put(reader)
	}
	d.plain, d.zstd, d.gzip = strings.NewReader(""), nil, nil
}
