// Empty is the baseline for start-up time.
package main

func main() {}
