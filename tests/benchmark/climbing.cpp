// The brute force for cses-1688. Each query clears a mark on every vertex, so it is quadratic.
#include <cstdio>
#include <vector>

int main() {
    int n, q;
    scanf("%d %d", &n, &q);
    std::vector<int> parent(n + 1);
    for (int i = 2; i <= n; i++) {
        scanf("%d", &parent[i]);
    }
    while (q--) {
        int a, b;
        scanf("%d %d", &a, &b);
        std::vector<char> above_a(n + 1);
        for (; a; a = parent[a]) above_a[a] = true;
        while (!above_a[b]) b = parent[b];
        printf("%d\n", b);
    }
}
