// Playground builds mazelab's web site, and serves it on this machine or writes
// it for a static host. It needs a clone of the repository, and Node.js.
//
//	go run ./cmd/playground [-o DIR] [--from FOLDER [--publish FILE]...] [--port N]
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"os"
	"os/signal"
	"time"

	"github.com/spf13/cobra"

	"github.com/mazelab/mazelab/cmd/internal/files"
)

type options struct {
	output, from string
	publish      []string
	port         uint16
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := newCommand().ExecuteContext(ctx)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(2)
	}
}

func newCommand() *cobra.Command {
	var o options
	cmd := &cobra.Command{
		Use:           "playground",
		Short:         "Build mazelab's playground, and serve it on this machine",
		Args:          cobra.NoArgs,
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE:          func(cmd *cobra.Command, _ []string) error { return run(cmd.Context(), o, cmd.ErrOrStderr()) },
	}
	cmd.Flags().StringVarP(&o.output, "output", "o", "",
		"write the site to `DIR` for a static host, and do not serve it")
	cmd.Flags().StringVar(&o.from, "from", "", "put the lessons and tasks of a teacher's `FOLDER` in the site")
	cmd.Flags().StringArrayVar(&o.publish, "publish", nil,
		"also publish the secret mazes, model answers or task files that a `PATTERN` matches in that folder")
	cmd.Flags().Uint16Var(&o.port, "port", 8642, "serve on port `N`; 0 takes any that is free")
	return cmd
}

func run(ctx context.Context, o options, log io.Writer) error {
	course, err := readCourse(ctx, o, log)
	if err != nil {
		return err
	}
	built, err := buildSite(ctx, course, log)
	if err != nil {
		return err
	}
	if o.output == "" {
		return serve(ctx, files.NewMemory(built), o.port, log)
	}
	if err := built.write(o.output); err != nil {
		return err
	}
	fmt.Fprintf(log, "Wrote the playground to %s. Copy that folder to any static host.\n", o.output)
	return nil
}

func readCourse(ctx context.Context, o options, log io.Writer) (map[string][]byte, error) {
	if o.from == "" && o.publish != nil {
		return nil, errors.New("--publish names files of a course: add --from FOLDER")
	} else if o.from == "" {
		return map[string][]byte{}, nil
	}
	course, notes, err := publish(ctx, os.DirFS(o.from), o.publish)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", o.from, err)
	}
	for _, note := range notes {
		fmt.Fprintln(log, "note:", note)
	}
	return course, nil
}

// serve serves a site to this machine alone, until ctx ends.
func serve(ctx context.Context, site fs.FS, port uint16, log io.Writer) error {
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
	if err != nil {
		return fmt.Errorf("%w. Is the playground running already? For another port, add --port N", err)
	}
	server := &http.Server{Handler: http.FileServerFS(site), ReadHeaderTimeout: time.Minute}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	fmt.Fprintf(log, "The playground is at http://%s/ (Ctrl-C ends it)\n", listener.Addr())
	if err := server.Serve(listener); ctx.Err() == nil {
		return err
	}
	return nil
}
