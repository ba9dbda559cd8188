// A constructor that runs before the first update, and a virtual call.
#include "assets.h"

namespace {

struct Base {
    virtual int answer() const = 0;
};

struct Sum : Base {
    int first = ky_round(KY_FIX(39.5));
    int answer() const override { return first + MAP_ROOM->object_count; }
};

Sum sum;
Base *volatile base = &sum;

}

extern "C" int constructed() { return base->answer(); }
