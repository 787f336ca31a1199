package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"strings"
)

// An action changes little of a document, so the before-image is kept as a
// delta: the steps that make it from a base, which is the body that replaced it.
// Undo needs no other base, as it goes ahead only while that body still stands.
//
// This is a stored format. A delta is the byte 1, the body's CRC-32 in
// little-endian order, and then any number of steps. A step is the length of some
// text, that text, and the offset and length of what to copy after it from the
// base. Its three numbers are unsigned varints.
//
// A body is cut only after commas. So an ID in it is either whole in the delta,
// where an erasure finds it without the base, or is not in the delta at all. In
// that case it is in the base, and erasing it there puts an end to the undo.

const (
	deltaFormat = 1
	deltaHeader = 5

	// longestBase bounds the memory that it takes to look through a base.
	longestBase = 256 << 10
)

var (
	errDamagedDelta = errors.New("the undo data is damaged")
	errWrongBase    = errors.New("the undo data is for another body")
)

// A deltaStep is some text, and then a part of the base.
type deltaStep struct {
	text           []byte
	offset, length int
}

func (s deltaStep) appendTo(delta []byte) []byte {
	delta = binary.AppendUvarint(delta, uint64(len(s.text)))
	delta = append(delta, s.text...)
	delta = binary.AppendUvarint(delta, uint64(s.offset)) //nolint:gosec // never negative
	return binary.AppendUvarint(delta, uint64(s.length))  //nolint:gosec // never negative
}

// makeDelta tells how to make a body from a base, which may be nil.
func makeDelta(base, body []byte) []byte {
	base = base[:min(len(base), longestBase)]
	offsets := pieceOffsets(string(base))
	delta := binary.LittleEndian.AppendUint32([]byte{deltaFormat}, crc32.ChecksumIEEE(body))
	var step deltaStep
	for piece := range bytes.SplitAfterSeq(body, []byte(",")) {
		if step.length > 0 {
			if bytes.HasPrefix(base[step.offset+step.length:], piece) {
				step.length += len(piece)
				continue
			}
			delta = step.appendTo(delta)
			step = deltaStep{}
		}
		offset, found := offsets[string(piece)]
		if found {
			step.offset, step.length = offset, len(piece)
		} else {
			step.text = append(step.text, piece...)
		}
	}
	return step.appendTo(delta)
}

// pieceOffsets says where each piece of a base first comes. It leaves out those
// that are too short to be worth a step.
func pieceOffsets(base string) map[string]int {
	const shortest = 8
	offsets := make(map[string]int, len(base)/32)
	offset := 0
	for piece := range strings.SplitAfterSeq(base, ",") {
		if _, known := offsets[piece]; !known && len(piece) >= shortest {
			offsets[piece] = offset
		}
		offset += len(piece)
	}
	return offsets
}

// applyDelta gives back the body that [makeDelta] was given.
func applyDelta(base, delta []byte) ([]byte, error) {
	if len(delta) < deltaHeader || delta[0] != deltaFormat {
		return nil, errDamagedDelta
	}
	body := []byte{}
	for steps := bytes.NewBuffer(delta[deltaHeader:]); steps.Len() > 0; {
		step, err := readDeltaStep(steps)
		if err != nil {
			return nil, err
		}
		if step.length > len(base)-step.offset {
			return nil, errWrongBase
		}
		body = append(body, step.text...)
		body = append(body, base[step.offset:step.offset+step.length]...)
	}
	if crc32.ChecksumIEEE(body) != binary.LittleEndian.Uint32(delta[1:]) {
		return nil, errWrongBase
	}
	return body, nil
}

func readDeltaStep(steps *bytes.Buffer) (deltaStep, error) {
	textLength, err := readDeltaNumber(steps)
	if err != nil {
		return deltaStep{}, err
	}
	// If the text is cut short, there is no next number to read.
	text := steps.Next(textLength)
	offset, err := readDeltaNumber(steps)
	if err != nil {
		return deltaStep{}, err
	}
	length, err := readDeltaNumber(steps)
	if err != nil {
		return deltaStep{}, err
	}
	return deltaStep{text: text, offset: offset, length: length}, nil
}

func readDeltaNumber(steps *bytes.Buffer) (int, error) {
	n, err := binary.ReadUvarint(steps)
	if err != nil || n > 1<<30 {
		return 0, errDamagedDelta
	}
	return int(n), nil
}
