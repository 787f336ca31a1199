# Copy this file to config.yaml, and change what you need. The values here are
# the defaults. The environment overrides the file: the key log.level is
# TABLEKEEPER_LOG_LEVEL. An unknown key or a bad value stops the bot.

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

limits:
  # Commands and presses from one person. 0 turns rate limits off.
  commands_per_minute: 120

log:
  level: info # debug, info, warn or error
  format: text # or json
