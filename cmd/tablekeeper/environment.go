package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/viper"

	"tablekeeper/rules"
)

const variablePrefix = "TABLEKEEPER_"

func variableFor(key string) string {
	return variablePrefix + strings.ToUpper(strings.ReplaceAll(key, ".", "_"))
}

// bindEnvironment names each setting's variable. Left to find them itself, viper
// lets one that is named for a whole section hide every key in it.
func bindEnvironment(v *viper.Viper) error {
	for key := range settings {
		names := []string{key, variableFor(key)}
		if key == "discord.token" {
			names = append(names, "DISCORD_TOKEN")
		}
		if err := v.BindEnv(names...); err != nil {
			return err
		}
	}
	return nil
}

// kubernetesVariable matches what Kubernetes sets for a service called tablekeeper.
var kubernetesVariable = regexp.MustCompile(`^\w+_(?:SERVICE_HOST=|SERVICE_PORT|PORT=\w+://|PORT_\d+_)`)

// checkEnvironment refuses a variable that looks like a setting and is none. It
// never repeats a value, which could be the token.
func checkEnvironment() error {
	known := rules.Each(slices.Sorted(maps.Keys(settings)), variableFor)
	var faults []error
	for _, entry := range os.Environ() {
		name, value, _ := strings.Cut(entry, "=")
		capitals := strings.ToUpper(name)
		if !strings.HasPrefix(capitals, variablePrefix) || value == "" || kubernetesVariable.MatchString(entry) {
			continue
		}
		// Only Windows finds a variable in any letter case.
		if slices.Contains(known, capitals) && os.Getenv(capitals) != "" {
			continue
		}
		// The prefix that all share would make every one of them seem near.
		keys := rules.Words(slices.Sorted(maps.Keys(settings))...)
		near := rules.Each(rules.Suggest(keys, strings.TrimPrefix(capitals, variablePrefix)), variableFor)
		if len(near) == 0 {
			near = known
		}
		faults = append(faults, fmt.Errorf("the environment has the unknown setting %.60s; did you mean %s?",
			name, rules.Or(near)))
	}
	return errors.Join(faults...)
}
