package docx

import (
	"fmt"
	"path"
	"strconv"
	"strings"
)

// relations are what one part of the file refers to by ids: other parts, and addresses.
type relations struct {
	list []relation
	ids  map[relation]string
}

type relation struct {
	id, kind, target string
	isExternal       bool
}

func (r *relations) add(wanted relation) string {
	if r.ids == nil {
		r.ids = map[relation]string{}
	}
	if r.ids[wanted] == "" {
		r.ids[wanted] = "rId" + strconv.Itoa(len(r.list)+1)
		r.list = append(r.list, relation{r.ids[wanted], wanted.kind, wanted.target, wanted.isExternal})
	}
	return r.ids[wanted]
}

// to returns the id of a part.
func (r *relations) to(kind, name string) string {
	return r.add(relation{kind: relationSpace + "/" + kind, target: name})
}

// external returns the id of an address. Word refuses a whole file over one that is no URI.
func (r *relations) external(address string) string {
	var target strings.Builder
	for _, char := range []byte(address) {
		if char <= ' ' || char > '~' || strings.IndexByte("\"<>\\^`{|}", char) >= 0 {
			fmt.Fprintf(&target, "%%%02X", char)
		} else {
			target.WriteByte(char)
		}
	}
	return r.add(relation{kind: relationSpace + "/hyperlink", target: target.String(), isExternal: true})
}

// relationsName returns that of the part which lists another's relations. The whole file has the name "".
func relationsName(name string) string {
	folder, base := path.Split(name)
	return folder + "_rels/" + base + ".rels"
}

// parts returns the list of a part's relations, if it has any.
func (r *relations) parts(of string) []part {
	if r.list == nil {
		return nil
	}
	var out markup
	out.write(declaration, `<Relationships xmlns="`, schemas, `package/2006/relationships">`)
	for _, to := range r.list {
		out.writef(`<Relationship Id="%s" Type="%s" Target="%s"%s/>`, escape(to.id), escape(to.kind), escape(to.target), when(to.isExternal, ` TargetMode="External"`))
	}
	out.write("</Relationships>")
	return []part{{name: relationsName(of), data: out.Bytes()}}
}
