# Copy this file to config.yaml, and change what you need. The values here are
# the defaults. The environment overrides the file: the key log.level is
# TABLEKEEPER_LOG_LEVEL. An unknown key or a bad value stops the bot.

# The games whose commands Discord shows: all, or a list such as [durf, heroes].
# They are heroes, durf, sixsiders and monsters-magic. A new server plays the
# first. A stored campaign of a game that is left out is kept, but not played.
games: all

discord:
  # The bot's token. DISCORD_TOKEN is read too. Anyone who has it controls the bot.
  token: ""
  # A file that holds the token, such as a Docker secret. It is read if token is empty.
  token_file: ""
  # The scheme and host of every REST call. Change it only for a proxy.
  base_url: https://discord.com

database:
  # The SQLite file. It is made, with its folder, if it is missing.
  path: tablekeeper.db

backup:
  # How often serve copies the database, such as 12h or 7d; or off.
  every: 1d
  # How many of those copies are kept.
  keep: 7
  # Their folder. Empty means backups, beside the database. Another disk is safer.
  dir: ""

retention:
  # How long /history goes back, such as 365d; or forever.
  history: forever
  # How long the data to undo a change is kept.
  undo: 30d
  # How long a server's data is kept after it removes the bot.
  removed_servers: 30d

admin:
  # The address of /healthz and /metrics, such as 127.0.0.1:8080; or off.
  listen: "off"

limits:
  # Commands and presses from one person. A server gets 20 times as many.
  # 0 turns rate limits off.
  commands_per_minute: 120

log:
  level: info # debug, info, warn or error
  format: text # or json
