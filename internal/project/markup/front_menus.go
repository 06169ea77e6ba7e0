package markup

import (
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

var (
	// menuLists gives, for each menu of a shared project file, its keys that hold entries.
	menuLists = map[string][]string{
		"navbar":      {"left", "right", "tools"},
		"sidebar":     {"contents", "tools"},
		"page-footer": {"left", "center", "right"},
	}
	entryKeys = strings.Fields("text section part aria-label href file url icon auto")
)

// passOverInMenu finds the keys of a navbar, a sidebar or a footer that have no effect.
func (r *frontReader) passOverInMenu(setting *meta.Node) {
	lists, isMenu := menuLists[setting.Key]
	if !isMenu {
		return
	}
	home := r.file.home
	for _, menu := range setting.Items() {
		for _, member := range menu.Members() {
			switch {
			case slices.Contains(lists, member.Key):
				r.passOverInEntries(setting.Key, member)
			case member.Key == "title", member.Key == "id":
			case member.Key == "logo" && home.Logo.Text != "" && home.LogoOf(menu).Text == home.Logo.Text:
			default:
				r.passOverIn(setting.Key, member)
			}
		}
	}
}

func (r *frontReader) passOverInEntries(menu string, entries *meta.Node) {
	for _, entry := range entries.Items() {
		for _, member := range entry.Members() {
			if member.Key == "contents" || member.Key == "menu" {
				r.passOverInEntries(menu, member)
			} else if !slices.Contains(entryKeys, member.Key) {
				r.passOverIn(menu, member)
			}
		}
	}
}

func (r *frontReader) passOverIn(menu string, setting *meta.Node) {
	name := menu + "." + setting.Key
	isNoted := slices.ContainsFunc(r.passedOver, func(key project.Written) bool { return key.Text == name })
	if !isNoted {
		r.passedOver = append(r.passedOver, project.Written{Text: name, Pos: setting.KeyPos})
	}
}
