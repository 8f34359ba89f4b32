// The lowest common ancestor, by jumps of a power of two.
#include <cstdio>
#include <utility>

const int LEVELS = 18;
int up[200001][LEVELS], depth[200001];

int ancestor(int a, int b) {
    if (depth[a] < depth[b]) std::swap(a, b);
    for (int level = 0, gap = depth[a] - depth[b]; level < LEVELS; level++)
        if (gap >> level & 1) a = up[a][level];
    if (a == b) return a;
    for (int level = LEVELS - 1; level >= 0; level--)
        if (up[a][level] != up[b][level]) a = up[a][level], b = up[b][level];
    return up[a][0];
}

int main() {
    int n, q;
    scanf("%d %d", &n, &q);
    for (int v = 2; v <= n; v++) {
        scanf("%d", &up[v][0]);
        depth[v] = depth[up[v][0]] + 1;
        for (int level = 1; level < LEVELS; level++) up[v][level] = up[up[v][level - 1]][level - 1];
    }
    while (q--) {
        int a, b;
        scanf("%d %d", &a, &b);
        printf("%d\n", ancestor(a, b));
    }
}
