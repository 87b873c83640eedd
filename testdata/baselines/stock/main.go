// Stock runs a script on gopher-lua as it comes, with a stack that is large
// enough. Its arguments are the script and the script's one argument.
package main

import (
	"log"
	"os"

	lua "github.com/yuin/gopher-lua"
)

func main() {
	const frames, registersPerFrame = 250_000, 12
	state := lua.NewState(lua.Options{CallStackSize: frames, RegistrySize: frames * registersPerFrame})
	arg := state.NewTable()
	arg.Append(lua.LString(os.Args[2]))
	state.SetGlobal("arg", arg)
	if err := state.DoFile(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}
