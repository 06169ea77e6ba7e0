package document

// Flatten gives the tests all the words of some blocks.
var Flatten = flatten
