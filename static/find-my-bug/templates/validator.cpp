// Decides whether an input keeps the statement's rules.
// Print why and return 1 to refuse it.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;

    // Your lines go here: read what you need, and test the problem's own rule.
    if (n % 2 != 0) {
        cerr << "n must be even\n";
        return 1;
    }
}
