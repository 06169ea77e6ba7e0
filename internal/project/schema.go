package project

import (
	"encoding"
	"encoding/json"
	"reflect"
	"slices"
	"time"

	"github.com/reprint-reports/reprint/internal/base/value"
)

// Schema is the part of JSON Schema that describes the project file.
type Schema struct {
	Dialect    string             `json:"$schema,omitempty"`
	Type       string             `json:"type,omitempty"`
	Items      *Schema            `json:"items,omitempty"`
	Properties map[string]*Schema `json:"properties,omitempty"`
	Additional *Schema            `json:"additionalProperties,omitempty"`
	AnyOf      []*Schema          `json:"anyOf,omitempty"`
}

// nothing is the schema that no value fits.
var nothing = new(Schema)

// MarshalJSON spells nothing as false, for which editors say that a key is not allowed.
func (s *Schema) MarshalJSON() ([]byte, error) {
	if s == nothing {
		return []byte("false"), nil
	}
	return json.Marshal(*s)
}

// JSONSchema describes what DecodeYAML accepts for a Project, and so for an included file.
func JSONSchema() *Schema {
	schema := schemaOf(reflect.TypeFor[Project]())
	schema.Dialect = "http://json-schema.org/draft-07/schema#"
	return schema
}

func schemaOf(t reflect.Type) *Schema {
	switch t {
	case reflect.TypeFor[Written](), reflect.TypeFor[time.Duration](), reflect.TypeFor[Size]():
		return &Schema{Type: "string"}
	case reflect.TypeFor[value.Record]():
		return &Schema{Type: "object"}
	case reflect.TypeFor[value.Any](), reflect.TypeFor[Each]():
		return new(Schema) // which any value fits
	}
	if reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()) {
		t = reflect.TypeFor[string]()
	}
	switch t.Kind() {
	case reflect.Pointer:
		return schemaOf(t.Elem())
	case reflect.Struct:
		return schemaOfStruct(t)
	case reflect.Slice:
		return &Schema{AnyOf: []*Schema{{Type: "array", Items: schemaOf(t.Elem())}, schemaOf(t.Elem())}}
	case reflect.Map:
		return &Schema{Type: "object", Additional: schemaOf(t.Elem())}
	case reflect.Bool:
		return &Schema{Type: "boolean"}
	case reflect.Int:
		return &Schema{Type: "integer"}
	case reflect.Float64:
		return &Schema{Type: "number"}
	}
	return &Schema{AnyOf: []*Schema{{Type: "string"}, {Type: "number"}, {Type: "boolean"}}} // text is taken as written
}

func schemaOfStruct(t reflect.Type) *Schema {
	object := &Schema{Type: "object", Properties: map[string]*Schema{}, Additional: nothing}
	schema := object
	for key, field := range fields(reflect.New(t).Elem()) {
		object.Properties[key] = schemaOf(field.target.Type())
		if slices.Contains(field.options, "named") {
			object.Properties[key] = &Schema{Type: "object", Additional: schemaOf(field.target.Type().Elem())}
		}
		if slices.Contains(field.options, "shorthand") {
			schema = &Schema{AnyOf: []*Schema{object, object.Properties[key]}}
		}
	}
	return schema
}
