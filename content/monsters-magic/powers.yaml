# Help and Move have the quickstart's costs. Every other technique, cantrip and
# charm is ours. A "condition" comes with a strong hit, or with a missed "save".
techniques:
  - {name: Move, basic: true, ap: 1, repeats: true, story: true, text: Move up to your speed.}
  - {name: Help, basic: true, ap: 2, for_ally: true, condition: Helped, text: An ally has advantage on their next roll. (That effect is ours.)}
  - {name: Strike, basic: true, ap: 2, strikes: true, text: Attack with a weapon., ours: true}
  - {name: Use Item, basic: true, ap: 1, repeats: true, text: "Swap loadouts, or use something in your item loadout.", ours: true}
  - {name: Concentrate on a Spell, aliases: [Concentrate], basic: true, ap: 1, concentrates: true, text: Keep up what you are concentrating on., ours: true}
  - {name: Brace, basic: true, ap: 1, fatigue: 1, condition: Protected, text: You are protected., ours: true}
  - {name: Shove, basic: true, ap: 2, fatigue: 1, save: Power, dc: Power, condition: Prone, text: The target saves or falls prone., ours: true}
  - {name: Stand Up, basic: true, ap: 1, steps: [{cure: [Prone], self: true}], text: You are no longer prone., ours: true}
  - {name: Break Free, basic: true, ap: 2, steps: [{cure: [Restrained], self: true}], text: You are no longer restrained., ours: true}
  - {name: Mighty Blow, ap: 3, fatigue: 1, strikes: true, damage: d8, text: Strike for a d8 more., ours: true}
  - {name: Hamstring, ap: 2, fatigue: 1, strikes: true, condition: Slowed, text: "Strike, and on a strong hit the target is slowed.", ours: true}
  - {name: Low Blow, ap: 2, fatigue: 2, strikes: true, condition: Doomed, text: "Strike, and on a strong hit the target is doomed.", ours: true}
  - {name: Rage, ap: 1, fatigue: 2, condition: Invigorated, text: You are invigorated., ours: true}
  - {name: Skullcracker, rare: true, ap: 3, fatigue: 4, strikes: true, condition: Stunned, text: "Strike, and on a strong hit the target is stunned.", ours: true}

cantrips:
  - {name: Fire Bolt, school: Evocation, ap: 2, damage: d10, element: fire, text: A spell attack with a dart of flame., ours: true}
  - {name: Water Whip, school: Conjuration, ap: 2, damage: d8, element: cold, save: Cunning, text: A lash of icy water., ours: true}
  - {name: Mend Flesh, school: Necromancy, ap: 2, fatigue: 2, heals: 2, supplies: 1, text: "A touch gives back 2 HP. As a ritual, it uses up a supply for each patient.", ours: true}
  - {name: Mind Spike, school: Enchantment, ap: 2, damage: d6, element: psychic, save: Focus, tires: true, text: The target also marks a fatigue for each HP that it loses., ours: true}
  - {name: Ward, school: Abjuration, ap: 1, fatigue: 1, condition: Protected, text: One creature is protected., ours: true}
  - {name: Glimmer, school: Illusion, ap: 1, story: true, text: "A small light, sound or image.", ours: true}

charms:
  - {name: Sphere, tags: [targeting], ap: 1, fatigue: 2, many: true, save: Cunning, text: All in a 15-foot sphere save., ours: true}
  - {name: Upcast, upcast: true, fatigue: 1, damage: d8, text: "A d8 more damage. Any caster can upcast, as it is no charm.", ours: true}
  - {name: Chill, tags: [effect], school: Transmutation, fatigue: 1, condition: Slowed, text: It also slows., ours: true}
  - {name: Doom, tags: [effect], school: Necromancy, fatigue: 2, condition: Doomed, text: It also dooms., ours: true}
  - {name: Binding, tags: [effect], school: Conjuration, fatigue: 2, condition: Restrained, concentration: 10, text: "It also restrains, while you concentrate, for up to 10 rounds.", ours: true}
  - {name: Fork, tags: [targeting], fatigue: 1, many: true, text: "It strikes at several targets, with a roll for each.", ours: true}
  - {name: Tripwire, tags: [trigger], fatigue: 1, text: "It waits for something that you name. Cast it again, for nothing, to set it off.", ours: true}
  - {name: Hasty, tags: [metamagic], ap: -1, fatigue: 2, text: It takes 1 AP less., ours: true}

# The names, tiers and chains are the quickstart's. What each one does is ours.
conditions:
  - {name: Slowed, tier: 1, next: Impaired, text: Speed is halved.}
  - {name: Impaired, tier: 3, next: Stunned, effect: {actions: -1}, text: 1 AP less.}
  - {name: Stunned, tier: 4, denies: true, text: No actions.}
  - {name: Doomed, tier: 3, next: Weakened, effect: {modifier: -2, occasions: [save]}}
  - {name: Weakened, tier: 3, effect: {edge: disadvantage, occasions: [attack, save]}}
  - {name: Hastened, tier: 1, status: true, next: Quickened, text: Speed is doubled.}
  - {name: Quickened, tier: 3, status: true, effect: {actions: 1}, text: 1 AP more.}
  - {name: Invigorated, tier: 3, status: true, next: Empowered, effect: {modifier: 1}}
  - {name: Empowered, tier: 3, status: true, effect: {edge: advantage, occasions: [attack, save]}}
  - {name: Prepared, tier: 1, status: true, effect: {edge: advantage, once: true, when: for what you prepared for}}
  - {name: Protected, tier: 2, status: true, effect: {armor: 2}}
  - {name: Sundered, tier: 2, effect: {armor: -2}}
  - {name: Prone, tier: 2, effect: {modifier: -2, occasions: [attack]}}
  - {name: Restrained, tier: 2, text: Speed is 0.}
  - {name: Invisible, tier: 3, status: true, effect: {edge: advantage, occasions: [attack]}, text: Attacks on you have disadvantage.}
  - {name: Frightened, tier: 3, effect: {modifier: -2}}
  - {name: Blinded, tier: 3, effect: {edge: disadvantage, occasions: [attack]}}
  - {name: Charmed, tier: 3, effect: {condition: charmed}, text: "You will not attack whoever charmed you, and a foe fights for the party."}
  - {name: Inspired, tier: 3, status: true, text: It stands in for the next Luck Point that you spend.}
  - {name: Unconscious, tier: 4, denies: true, text: No actions.}
  - {name: Petrified, tier: 4, denies: true, text: No actions.}
  - {name: Helped, tier: 1, status: true, effect: {edge: advantage, once: true}, ours: true}
  - {name: Gagged, tier: 2, effect: {condition: no spells}, text: You cannot say a spell's words., ours: true}
  - {name: Silenced, tier: 2, effect: {condition: no spells}, text: You cannot say a spell's words., ours: true}
  - {name: Bound, tier: 2, effect: {condition: no spells}, text: You cannot make a spell's gestures., ours: true}
