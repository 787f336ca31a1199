version: "2"

run:
  tests: true
  timeout: 10m

linters:
  default: standard
  enable:
    - bodyclose
    - containedctx
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - gocyclo
    - gosec
    - intrange
    - nilerr
    - nilnil
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    gocyclo:
      min-complexity: 20
    depguard:
      # The arrows of docs/architecture.md.
      rules:
        dice:
          files: ["**/rules/dice/*.go", "!$test"]
          deny:
            - {pkg: tablekeeper, desc: dice stand alone}
        rules:
          files: ["**/rules/**", "!$test"]
          deny:
            - {pkg: tablekeeper/bot, desc: rules know nothing of the bot}
            - {pkg: tablekeeper/store, desc: rules do no I/O}
            - {pkg: tablekeeper/content, desc: rules are handed their book}
            - {pkg: os, desc: rules do no I/O}
            - {pkg: time$, desc: rules read no clock}
        store:
          files: ["**/store/*.go", "!$test"]
          deny:
            - {pkg: tablekeeper, desc: the store knows no game}
        features:
          files: ["**/bot/internal/**", "!$test"]
          deny:
            - {pkg: tablekeeper/bot/commands, desc: commands build on the features and not the other way round}
        games:
          files: ["!**/cmd/**", "!$test"]
          deny:
            - {pkg: tablekeeper/bot/heroes, desc: only cmd lists the games}
            - {pkg: tablekeeper/bot/durf, desc: only cmd lists the games}
            - {pkg: tablekeeper/bot/sixsiders, desc: only cmd lists the games}
            - {pkg: tablekeeper/bot/monstersmagic, desc: only cmd lists the games}
        heroes:
          files: ["!**/heroes/*.go", "!$test"]
          deny:
            - {pkg: tablekeeper/rules/heroes, desc: a game's rules act in that game alone}
        durf:
          files: ["!**/durf/*.go", "!$test"]
          deny:
            - {pkg: tablekeeper/rules/durf, desc: a game's rules act in that game alone}
        sixsiders:
          files: ["!**/sixsiders/*.go", "!$test"]
          deny:
            - {pkg: tablekeeper/rules/sixsiders, desc: a game's rules act in that game alone}
        monstersmagic:
          files: ["!**/monstersmagic/*.go", "!$test"]
          deny:
            - {pkg: tablekeeper/rules/monstersmagic, desc: a game's rules act in that game alone}
        discordgo:
          files: ["!**/bot/discord/*.go"]
          deny:
            - {pkg: github.com/bwmarrin/discordgo, desc: only bot/discord knows Discord}
  exclusions:
    presets: [std-error-handling]
    rules:
      - path: _test\.go|test/
        linters: [gosec]
      - text: result 1 \(error\) is always nil # a handler's signature is fixed
        path: (^|/)bot/
        linters: [unparam]
