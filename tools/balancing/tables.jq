# For tools/balance. The input is a list of what `autoplay --runs` printed, each with a `name`. The output is
# tables in Markdown, and then a line for each promise that is broken.

def mean(f): if length == 0 then 0 else map(f) | add / length end;
def total(f): map(f) | add // 0;
def tenths: (. * 10 | round) as $n | "\($n / 10 | floor).\($n % 10)";
def row: "| " + (map(tostring) | join(" | ")) + " |";
def table($heads; rows): ($heads | row), ($heads | map("---") | "|" + join("|") + "|"), (rows | row), "";
def promise(holds; $words): if holds then empty else {broken: $words} end;
def within($least; $most): . >= $least and . <= $most;
def won: "\(.wins) of \(.runs | length)";

def named($name): .[] | select(.name[0] == $name);
def floors($map): [.runs[].floors[] | select(.map == $map)];
def bosses($fight): [.runs[].bosses[] | select(.fight == $fight)];
def wipes: .runs | mean(.wipes);

def floor_rows:
  . as $games | $plan | to_entries[] | . as $planned | $games | floors($planned.key)
  | {map: $planned.key, planned: $planned.value, level: mean(.level), fights: mean(.fights),
     rounds: (total(.rounds) / ([total(.fights), 1] | max)), deaths: mean(.deaths), wipes: mean(.wipes),
     trips: mean(.trips), hints: mean(.hints), earned: mean(.earned), bought: mean(.bought),
     wanted: mean(.wanted), gold: mean(.gold)};

# A district's wares come on sale at its first floor. `share` is of the gear that the party wanted while it was
# there: what it bought, and what it still lacked on leaving its second floor.
def district_rows:
  [floor_rows] | range(0; length; 3) as $first | .[$first:$first + 2]
  | {map: .[0].map, bought: total(.bought), wanted: .[1].wanted}
  | .share = 100 * .bought / (.bought + .wanted);

def boss_rows($hard):
  . as $games | (.runs | max_by(.bosses | length).bosses[]) as $boss | bosses($boss.fight)
  | {fight: $boss.fight, map: $boss.map, level: mean(.level), rounds: (map(select(.beaten)) | mean(.rounds)),
     deaths: mean(.deaths), wipes: mean(.wipes), hard: ($hard | bosses($boss.fight) | mean(.wipes))};

def levels:
  named("story") as $story | named("easy") as $easy | named("normal") as $normal | named("hard") as $hard
  | table(["Combat", "Won", "Battles", "Deaths", "Wipes", "Hints"];
          $story, $easy, $normal, $hard
          | [.name[0], won, (.runs | (mean(.battles) | round),
                                     (mean(.deaths) | tenths), (mean(.wipes) | tenths), (mean(.hints) | round))]),
    promise($story.wins == 20; "on story it wins with every seed"),
    promise($normal.wins >= 18; "on normal it wins 18 of 20"),
    promise($normal | wipes | within(0.25; 5); "on normal it is wiped 5 to 100 times in 20 games"),
    promise(($hard | wipes) >= 2 * ($normal | wipes) + 2; "hard costs twice the wipes of normal, and two more"),

    table(["Floor", "Planned level", "Level", "Fights", "Rounds", "Deaths", "Wipes", "Trips", "Hints", "Earned",
           "Bought", "Wanted", "Gold"];
          $normal | floor_rows
          | [.map, .planned, (.level, .fights, .rounds, .deaths, .wipes, .trips, .hints | tenths),
             (.earned, .bought, .wanted, .gold | round)]),
    ($normal | floor_rows
     | promise(.level - .planned | within(-1; 1); "\(.map) is left within a level of its plan"),
       promise(.rounds | within(2; 4); "a fight in \(.map) lasts 2 to 4 rounds")),

    table(["District, from", "Bought", "Still wanted", "Share bought"];
          $normal | district_rows | [.map, (.bought, .wanted | round), "\(.share | round)%"]),
    ($normal | district_rows
     | promise(.share | within(50; 95); "from \(.map), gold buys 50 to 95% of the gear that is wanted")),

    table(["Boss of", "Level", "Rounds", "Deaths", "Wipes", "Wipes on hard"];
          $normal | boss_rows($hard) | [.map, (.level, .rounds, .deaths, .wipes, .hard | tenths)]),
    ($normal | boss_rows($hard) | .map as $map | select($plan | keys_unsorted | index($map) % 3 == 2)
     | promise(.rounds | within(6; 14); "the boss of \(.map) lasts 6 to 14 rounds"));

def attacks:
  [named("attack") | .name[1] as $monster | [.runs[].bosses[] | select(.monster == $monster)]
   | {$monster, games: length, tries: total(.tries), wins: map(select(.beaten)) | length}]
  | select(length > 0)
  | table(["Only attacking", "Games", "Tries", "Wins"]; .[] | ["`\(.monster)`", .games, .tries, .wins]),
    (.[] | promise(.games > 0 and .wins == 0; "a party that only attacks loses to \(.monster)"));

def classes:
  [named("party")] | select(length > 0)
  | table(["Two of", "Without", "Party", "Won", "Deaths", "Wipes"];
          .[] | [.name[1], .name[2], (.name[3] | gsub(","; ", ")), won,
                 (.runs | mean(.deaths) | round), (wipes | tenths)]),
    (.[] | promise(.wins >= 3; "a party with two of \(.name[1]) and no \(.name[2]) wins 3 of 5"));

[levels, attacks, classes]
| (.[] | strings), (map(objects | "BROKEN: \(.broken)") | if length > 0 then .[] else "Every promise is kept." end)
