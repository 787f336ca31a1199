# DURF's spells. In an amount, "/level" counts X: half the caster's WIL, rounded up.
spells:
  - {name: Bolt, on: many, bolts: 3, text: "Loose X bolts, each a ranged attack for 3 damage."}
  - {name: Healing Hand, on: one, heals: 2 + 1/level, text: A touch removes X + 2 Wounds.}

  - {name: Borrowed Face, ours: true, story: true, on: self, lasts: 1/level turns, text: For X turns you look like someone whom you have touched.}
  - {name: Candle Moth, ours: true, story: true, on: self, lasts: 6/level turns, text: A glowing moth lights your way for X hours.}
  - {name: Door Word, ours: true, story: true, lasts: 1/level turns, text: "One lock opens, or one door will not open for X turns."}
  - {name: Drowse, ours: true, on: many, count: 1/level, inflicts: asleep, lasts: 1 turn, text: "Up to X creatures that lose a WIL roll against you sleep for a turn, or until hurt."}
  - {name: Grave Gossip, ours: true, story: true, text: A corpse answers X questions as it pleases.}
  - {name: Iron Nerve, ours: true, on: one, lasts: 1/level turns, grants: {edge: advantage, occasions: [save]}, text: One creature has a Buff on saves for X turns.}
  - {name: Keen Edge, ours: true, on: one, lasts: 3/level rounds, grants: {weapon_bonus: 1}, text: One creature's weapon is +1 for three times X rounds.}
  - {name: Leaden Limbs, ours: true, on: one, inflicts: held, lasts: 1/level rounds, text: A creature that loses a WIL roll against you cannot move or attack for X rounds.}
  - {name: Long Fingers, ours: true, story: true, on: self, lasts: 1/level turns, text: "For X turns you can handle anything in sight that fits in one slot."}
  - {name: Pea Soup, ours: true, story: true, lasts: 1/level turns, text: Fog fills a room for X turns.}
  - {name: Thistledown, ours: true, story: true, on: many, count: 1/level, lasts: 1 turn, text: Up to X creatures fall as softly as seeds for a turn.}
  - {name: Wall Walk, ours: true, story: true, on: one, lasts: 1/level turns, text: One creature walks on walls and ceilings for X turns.}

# On a d20. All of these are ours.
blunders:
  - {to: 2, text: Your hair stands on end and smokes for a day., leaves: Smoking hair, for: 1 day}
  - {to: 4, text: "The strain tells: take 1 Stress.", stress: 1}
  - {to: 6, text: Every flame in sight goes out., douses: true}
  - {to: 8, text: A thunderclap announces you. The GM checks for an encounter., noisy: true}
  - {to: 10, text: "Your ears ring: a Break on every roll for a turn.", lasts: 1 turn}
  - {to: 12, text: The spell goes off on a target of the GM's choosing., strays: true}
  - {to: 14, text: "Something in your pack turns to cheese, as the GM picks."}
  - {to: 15, text: You can only whisper for a day., leaves: Whispering, for: 1 day}
  - {to: 16, text: "The strain tells badly: take 2 Stress.", stress: 2}
  - {to: 17, text: You swap places with the nearest creature.}
  - {to: 18, text: "The spell bites back: take 1 direct Wound.", wounds: 1}
  - {to: 19, text: Your shadow walks off and does not come back for a week., leaves: Shadowless, for: 7 days}
  - {to: 20, text: "It works after all, and something far away has noticed you.", works: true}
