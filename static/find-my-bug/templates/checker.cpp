// Decides whether an output is right.
// Print why and return 1 to refuse it.
#include <bits/stdc++.h>
using namespace std;

int main(int argc, char** argv) {
    // The input, the output to judge, and the trusted output.
    ifstream given(argv[1]), output(argv[2]), answer(argv[3]);

    // Your lines go here: the problem's own rule.
    // This one takes the answer's words in any order.
    multiset<string> got, expected;
    for (string word; output >> word;) got.insert(word);
    for (string word; answer >> word;) expected.insert(word);
    if (got != expected) {
        cerr << "it has other items than the answer\n";
        return 1;
    }
}
