package store

import (
	"bytes"
	"database/sql/driver"
	"fmt"
	"runtime"
	"sync"

	"github.com/klauspost/compress/zstd"
	"modernc.org/sqlite"
)

// Replies and before-images are most of the file and are seldom read again, so
// they are packed. That is done by the transaction that makes them, and never
// by the one writer.

// These are the sizes in bytes below which packing is not worth its time. Every
// action has a reply, so the limit for those spares the commonest commands.
const (
	smallestPackedReply = 448
	smallestPackedDelta = 128
)

// zstdMagic begins each packed value. Neither JSON nor a delta can begin with it.
const zstdMagic = "\x28\xb5\x2f\xfd"

// The coders are made when they are first needed, as each takes about a megabyte
// for every value that it can work on at once.
var (
	encoder = sync.OnceValues(func() (*zstd.Encoder, error) {
		return zstd.NewWriter(nil,
			zstd.WithEncoderDictRaw(dictionaryID, []byte(dictionary)),
			zstd.WithEncoderLevel(zstd.SpeedFastest),
			zstd.WithEncoderConcurrency(min(runtime.GOMAXPROCS(0), 4)),
			zstd.WithWindowSize(64<<10),
			zstd.WithLowerEncoderMem(true),
		)
	})
	decoder = sync.OnceValues(func() (*zstd.Decoder, error) {
		return zstd.NewReader(nil,
			zstd.WithDecoderDictRaw(dictionaryID, []byte(dictionary)),
			zstd.WithDecoderMaxMemory(256<<20), // A damaged value could claim any size.
		)
	})
)

// pack compresses a value.
func pack(plain []byte) ([]byte, error) {
	e, err := encoder()
	if err != nil {
		return nil, err
	}
	return e.EncodeAll(plain, make([]byte, 0, len(plain)/2)), nil
}

// unpack gives back the value that [pack] was given, and leaves any other as it is.
func unpack(stored []byte) ([]byte, error) {
	if !bytes.HasPrefix(stored, []byte(zstdMagic)) {
		return stored, nil
	}
	d, err := decoder()
	if err != nil {
		return nil, err
	}
	plain, err := d.DecodeAll(stored, nil)
	if err != nil {
		return nil, fmt.Errorf("unpacking a stored value: %w", err)
	}
	return plain, nil
}

// These conditions find the rows that hold the text ?2, in either of their forms.
const (
	replyHolds = `(instr(reply, ?2) OR packed_reply IS NOT NULL AND packed_holds(packed_reply, ?2))`
	imageHolds = `(instr(body, ?2) OR delta IS NOT NULL AND packed_holds(delta, ?2))`
)

// The schema does not use the function, so SQLite's own tools can still open the file.
func init() { sqlite.MustRegisterDeterministicScalarFunction("packed_holds", 2, packedHolds) }

// packedHolds is SQL's instr for a packed value. One that cannot be unpacked may
// hold anything, so it is erased with the rest. An error would leave the erasure
// unfinished, and the guild unable to play.
func packedHolds(_ *sqlite.FunctionContext, args []driver.Value) (driver.Value, error) {
	stored, _ := args[0].([]byte)
	wanted, _ := args[1].(string)
	plain, err := unpack(stored)
	if err != nil {
		return true, nil //nolint:nilerr // see above
	}
	return bytes.Contains(plain, []byte(wanted)), nil
}
