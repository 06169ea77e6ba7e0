// Package showcase holds only tests. They drive the regime study's pages in Chromium, as a reader would.
//
// They read the committed public/, or else the built site that REPRINT_SITE names, which may be that of any
// project made by "reprint init --study regimes".
package showcase
