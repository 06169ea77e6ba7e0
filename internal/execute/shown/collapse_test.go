package shown

import (
	"reflect"
	"testing"
)

func TestCodeTakesInTheTextAfterIt(t *testing.T) {
	picture := Output{Kind: Picture}
	got := Collapsed([]Output{Of(Text, "0"), Of(Code, "a"), Of(Text, "1"), Of(Message, "m"), Of(Code, "b"), picture, Of(Text, "2")})
	if want := []Output{Of(Text, "0"), Of(Code, "a\n1\nm\nb"), picture, Of(Text, "2")}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
