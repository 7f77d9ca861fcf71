package mcp

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"dosi/ir"
)

// ServeStream speaks on a pair of streams until the client leaves. The client is the principal, if one is named.
func (s *Server) ServeStream(ctx context.Context, principal string, in io.Reader, out io.Writer) error {
	s.local.Address, s.local.Principal = "stdio", principal
	messages, screened := io.Pipe()
	answers := &sharedWriter{out: out}
	go func() { _ = screened.CloseWithError(screen(in, screened, answers)) }()
	return s.sdk.Run(ctx, &sdk.IOTransport{Reader: messages, Writer: answers})
}

// screen answers malformed and oversized lines itself. The SDK would end the session on the first.
func screen(in io.Reader, valid, answers io.Writer) error {
	for lines := bufio.NewReaderSize(in, ir.MaxRequestBytes); ; {
		line, err := lines.ReadSlice('\n')
		problem := ""
		for errors.Is(err, bufio.ErrBufferFull) {
			problem = fmt.Sprintf("the message is larger than %d MiB", ir.MaxRequestBytes>>20)
			_, err = lines.ReadSlice('\n')
		}
		if line = bytes.TrimSpace(line); problem == "" && len(line) > 0 {
			if _, malformed := jsonrpc.DecodeMessage(line); malformed != nil {
				problem = "the line is not one JSON-RPC message"
			} else if _, closed := fmt.Fprintf(valid, "%s\n", line); closed != nil {
				return closed
			}
		}
		if problem != "" {
			fmt.Fprintf(answers, `{"jsonrpc":"2.0","id":null,"error":{"code":%d,"message":%q}}`+"\n", jsonrpc.CodeParseError, problem)
		}
		if err != nil {
			return err
		}
	}
}

// sharedWriter keeps two writers' messages whole.
type sharedWriter struct {
	lock sync.Mutex
	out  io.Writer
}

func (w *sharedWriter) Write(message []byte) (int, error) {
	w.lock.Lock()
	defer w.lock.Unlock()
	return w.out.Write(message)
}

func (*sharedWriter) Close() error { return nil }
