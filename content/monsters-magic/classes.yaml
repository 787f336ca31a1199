# The quickstart gives each class's HP and only names the rest, so every feat,
# lineage, heritage and kit here is ours.
classes:
  - {name: Barbarian, hp: 27, prizes: [Power, Cunning, Luck, Focus], feats: [Rage, Wild Arms], talents: [Tracker, Fearsome], loadouts: [[Greataxe], [Hand Axe, Dagger]], armor: Hide Armor, ours: true}
  - {name: Fighter, hp: 21, prizes: [Power, Focus, Cunning, Luck], feats: [Drilled, Weapon Forms], talents: [Veteran, Athlete], loadouts: [[Sword, Shield], [Shortbow]], armor: Ring Mail, ours: true}
  - {name: Ranger, hp: 15, prizes: [Focus, Cunning, Power, Luck], feats: [Wildcraft, Green Magic], talents: [Tracker, Herbalist], loadouts: [[Longbow], [Dagger, Charm Bundle]], armor: Leather Armor, ours: true}
  - {name: Rogue, hp: 15, prizes: [Cunning, Luck, Focus, Power], feats: [Dirty Fighting, Light Feet], talents: [Burglar, Silver Tongue], loadouts: [[Rapier, Dagger], [Shortbow]], armor: Leather Armor, ours: true}
  - {name: Wizard, hp: 12, prizes: [Focus, Luck, Cunning, Power], feats: [Book Magic, Warded Coat], talents: [Scholar, Alchemist], loadouts: [[Wand, Dagger], [Staff]], armor: Leather Armor, ours: true}

feats:
  - {name: Rage, class: Barbarian, core: true, techniques: [Rage], text: You know the Rage technique., ours: true}
  - {name: Wild Arms, class: Barbarian, core: true, proficient: [martial, light, medium], text: "Martial weapons, and light and medium armor.", ours: true}
  - {name: Thick Hide, class: Barbarian, ac: 1, text: +1 AC., ours: true}
  - {name: Drilled, class: Fighter, core: true, proficient: [martial, light, medium, heavy, shield], text: "Martial weapons, shields and all armor.", ours: true}
  - {name: Weapon Forms, class: Fighter, core: true, techniques: [Mighty Blow, Hamstring], text: You know Mighty Blow and Hamstring., ours: true}
  - {name: Hardened, class: Fighter, hp: 3, text: 3 more HP., ours: true}
  - {name: Wildcraft, class: Ranger, core: true, proficient: [martial, light, medium], text: "Martial weapons, and light and medium armor.", ours: true}
  - {name: Green Magic, class: Ranger, core: true, casts: Focus, half: true, text: "You are a half caster, with Focus.", ours: true}
  - {name: Long Stride, class: Ranger, speed: 10, text: 10 feet more speed., ours: true}
  - {name: Dirty Fighting, class: Rogue, core: true, proficient: [martial], techniques: [Hamstring, Low Blow], text: "Martial weapons. You know Hamstring and Low Blow.", ours: true}
  - {name: Light Feet, class: Rogue, core: true, proficient: [light], speed: 5, text: "Light armor, and 5 feet more speed.", ours: true}
  - {name: Slippery, class: Rogue, ac: 1, text: +1 AC., ours: true}
  - {name: Book Magic, class: Wizard, core: true, casts: Focus, text: "You are a full caster, with Focus.", ours: true}
  - {name: Warded Coat, class: Wizard, core: true, proficient: [light], text: Light armor., ours: true}
  - {name: Metamagic, class: Wizard, metamagic: true, text: You can learn and use metamagic charms., ours: true}

# Two traits that give the same "feature" cannot both be taken.
lineages:
  - name: Human
    ours: true
    traits:
      - {name: Dogged, feature: hp, hp: 2, text: 2 more HP.}
      - {name: Brisk, feature: speed, speed: 5, text: 5 feet more speed.}
      - {name: Night Watch, feature: sense, sense: low-light, text: Low-light vision.}
  - name: Dwarf
    ours: true
    traits:
      - {name: Iron Gut, feature: resistance, resists: poison, text: Resistance to poison.}
      - {name: Deep Eyes, feature: sense, sense: darkvision, text: Darkvision.}
      - {name: Stout, feature: hp, hp: 2, text: 2 more HP.}
  - name: Elf
    ours: true
    traits:
      - {name: Fleet, feature: speed, speed: 5, text: 5 feet more speed.}
      - {name: Starlit Eyes, feature: sense, sense: low-light, text: Low-light vision.}
      - {name: Winter Blood, feature: resistance, resists: cold, text: Resistance to cold.}
  - name: Goblin
    ours: true
    traits:
      - {name: Scramble, feature: movement, story: true, text: A climbing speed equal to your speed.}
      - {name: Cinder Skin, feature: resistance, resists: fire, text: Resistance to fire.}
      - {name: Cave Eyes, feature: sense, sense: darkvision, text: Darkvision.}

# A heritage adds its "bonus" to a check for which it is named.
heritages:
  - {name: Farmhand, bonus: 1, text: "You know beasts, weather and hard work.", ours: true}
  - {name: Street Child, bonus: 1, text: You know how a town really runs., ours: true}
  - {name: Sailor, bonus: 1, text: "You know ropes, tides and ports.", ours: true}
  - {name: Acolyte, bonus: 1, text: "You know rites, and temples take you in.", ours: true}
  - {name: Exiled Noble, rare: true, bonus: 2, text: "Your name opens doors, and draws knives.", ours: true}

names: [Ash, Bryn, Cato, Delphi, Ember, Flint, Gale, Hollis, Indigo, Juno, Kestrel, Lark, Moss, Nix, Onyx, Pike, Quin, Rue, Sage, Vex]
