package act

import (
	"encoding/json"
	"fmt"
	"reflect"
)

// A check that waits on a person is stored, with its test and its steps. Each of
// those is written under a name, which is a stored format and so never changes.
var (
	types = map[string]reflect.Type{}
	names = map[reflect.Type]string{}
)

func init() {
	Register("damage", Damage{})
	Register("heal", Heal{})
	Register("apply", Apply{})
	Register("cure", Cure{})
	Register("save", Save{})
	Register("drain", Drain{})
	Register("summon", Summon{})
	Register("draw", Draw{})
	Register("only", Only{})
}

// Register names a type of step or test, so that it can be stored. It is for a
// package's init.
func Register[T any](name string, example T) {
	if types[name] != nil {
		panic("act: two types are registered as " + name)
	}
	types[name] = reflect.TypeOf(example)
	names[reflect.TypeOf(example)] = name
}

// A Named is a step or a test that is stored under the name of its type.
type Named[T any] struct{ Value T }

// MarshalJSON writes an object whose one key is that name.
func (n Named[T]) MarshalJSON() ([]byte, error) {
	name, registered := names[reflect.TypeOf(n.Value)]
	if !registered {
		return nil, fmt.Errorf("act: %T is not registered", n.Value)
	}
	return json.Marshal(map[string]T{name: n.Value})
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (n *Named[T]) UnmarshalJSON(text []byte) error {
	var byName map[string]json.RawMessage
	if err := json.Unmarshal(text, &byName); err != nil {
		return err
	}
	if len(byName) != 1 {
		return fmt.Errorf("act: a stored %s has one name, and this has %d", reflect.TypeFor[T]().Name(), len(byName))
	}
	for name, body := range byName {
		if types[name] == nil || !types[name].Implements(reflect.TypeFor[T]()) {
			return fmt.Errorf("act: there is no %s called %q", reflect.TypeFor[T]().Name(), name)
		}
		value := reflect.New(types[name])
		if err := json.Unmarshal(body, value.Interface()); err != nil {
			return err
		}
		n.Value = value.Elem().Interface().(T)
	}
	return nil
}

// MarshalJSON writes each step under its name.
func (all Steps) MarshalJSON() ([]byte, error) {
	named := make([]Named[Step], len(all))
	for i, step := range all {
		named[i].Value = step
	}
	return json.Marshal(named)
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (all *Steps) UnmarshalJSON(text []byte) error {
	var named []Named[Step]
	if err := json.Unmarshal(text, &named); err != nil {
		return err
	}
	*all = nil
	for _, step := range named {
		*all = append(*all, step.Value)
	}
	return nil
}
