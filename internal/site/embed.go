package site

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/internal/document"
)

const (
	embedScript = "assets/embed.js"
	embedStyles = "assets/embed.css"
	frameScript = "assets/frame.js"
	frameStyles = "assets/frame.css"
)

// sandbox lacks allow-same-origin, so that a figure's scripts reach neither the page nor its storage.
// On disk, embed.js adds it.
const sandbox = "allow-scripts allow-downloads allow-popups allow-popups-to-escape-sandbox"

// usualHeight is the room, in CSS pixels, that is kept for a figure until it has told its own.
const usualHeight = 450

func (w *htmlWriter) Embed(embed *document.Embed) {
	w.need(embed.Pos, embedStyles, embedScript)
	w.sources = append(w.sources, embed.Sources...)
	w.openFloat(&embed.Float, "embed")
	w.raw("<iframe", attribute("data-src", w.publishFrame(embed)), attribute("title", embed.Title()),
		attribute("height", strconv.Itoa(cmp.Or(embed.Height, usualHeight))), attribute("sandbox", sandbox), "></iframe>\n",
		`<p class="stand-in">`)
	w.inlines([]document.Inline{embed.StandIn()})
	w.raw("</p>\n")
	w.closeFigure(&embed.Float, "")
}

// publishFrame publishes the file in which a figure runs, with its libraries, and returns its URL.
// The figure stands in a template, of which a browser loads nothing before the frame's script has set a policy.
func (p *page) publishFrame(embed *document.Embed) string {
	name := p.beside(embed.Label, ".html")
	url := p.urlsFrom(name)
	var addresses []string
	for _, written := range slices.Sorted(maps.Keys(embed.Libraries)) {
		library := embed.Libraries[written]
		p.publish(embed.Pos, library.Path, library.Data)
		for _, spelling := range []string{written, escapePath(written)} {
			for _, quote := range []string{`"`, "'"} {
				addresses = append(addresses, "="+quote+spelling+quote, `="`+attributeEscaper.Replace(url.to(library.Path))+`"`)
			}
		}
	}
	p.use(embed.Pos, frameStyles)
	p.use(embed.Pos, frameScript)
	return p.publish(embed.Pos, name, []byte(strings.Join([]string{
		"<!doctype html>",
		"<html" + attribute("lang", p.language()) + ">",
		`<meta charset="utf-8">`,
		`<meta name="robots" content="noindex">`,
		"<title>" + textEscaper.Replace(embed.Title()) + "</title>",
		`<link rel="stylesheet"` + attribute("href", url.to(frameStyles)) + ">",
		"<body>",
		"<template>",
		strings.NewReplacer(addresses...).Replace(embed.HTML) + "</template>",
		"<script" + attribute("src", url.to(frameScript)) + "></script>\n",
	}, "\n")))
}

func (w *twinWriter) Embed(embed *document.Embed) {
	w.line("\n", []document.Inline{embed.StandIn()}, "")
	w.caption(&embed.Float)
}
