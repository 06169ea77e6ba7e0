// Package systems holds the tests that every operating system must pass alike. They run the reprint on the PATH.
package systems
