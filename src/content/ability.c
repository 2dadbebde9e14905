#include "content/ability.h"

const char *const target_names[TARGET_COUNT + 1] = {"foe",    "foe-row",    "foes",   "random-foe",
                                                    "ally",   "ally-row",   "allies", "self",
                                                    "fallen", "all-fallen", NULL};

const char *const effect_names[EFFECT_COUNT + 1] = {
    "damage", "heal",      "revive", "barrier", "mp",    "meter", "sacrifice", "inflict", "cure", "dispel",
    "shove",  "interrupt", "hasten", "summon",  "steal", "study", "escape",    "calm",    "home", NULL};

const char *const when_names[WHEN_COUNT + 1] = {"always",     "unhurt",  "hurt",    "dying", "afflicted",
                                                "winding-up", "waiting", "in-back", "alone", "escorted",
                                                "undead",     "beast",   "slain",   NULL};

const char *const per_names[PER_COUNT + 1] = {"nothing", "wound", "affliction", "boon", "fallen",
                                              "foe",     "round", "diamond",    NULL};

const char *const flourish_names[FLOURISH_COUNT + 1] = {
    "slash", "thrust", "crush", "claw", "arrow",  "fire", "frost", "storm",
    "holy",  "shadow", "venom", "heal", "shield", "boon", "hex",   NULL};

const Status *ability_new_status(const Ability *ability, int effect) {
    for (int earlier = 0; earlier < effect; earlier++)
        if (ability->effects[earlier].status == ability->effects[effect].status)
            return NULL;
    return ability->effects[effect].status;
}

bool ability_does(const Ability *ability, EffectKind kind) {
    for (int i = 0; i < ability->effect_count; i++)
        if (ability->effects[i].kind == kind)
            return true;
    return false;
}

bool ability_heals(const Ability *ability) {
    return ability->target >= TARGET_ALLY && ability->target <= TARGET_ALLIES &&
           ability_does(ability, EFFECT_HEAL);
}
