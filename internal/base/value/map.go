package value

// MapItems returns a list of what change makes of each item.
func MapItems(items List, change func(Any) (Any, error)) (List, error) {
	changed := make(List, len(items))
	for i, item := range items {
		var err error
		changed[i], err = change(item)
		if err != nil {
			return nil, err
		}
	}
	return changed, nil
}

// MapMembers returns a record of what change makes of each member.
func MapMembers(object Object, change func(Any) (Any, error)) (*Record, error) {
	changed := new(Record)
	for _, name := range object.Names() {
		member, _, err := object.Member(name)
		if err == nil {
			member, err = change(member)
		}
		if err != nil {
			return nil, err
		}
		changed.Set(name, member)
	}
	return changed, nil
}
