// The lowest common ancestor, by walking up from whichever vertex has the larger number.
#include <cstdio>

int parent[200001];

int main() {
    int n, q;
    scanf("%d %d", &n, &q);
    for (int v = 2; v <= n; v++) scanf("%d", &parent[v]);
    while (q--) {
        int a, b;
        scanf("%d %d", &a, &b);
        while (a != b) {
            if (a > b) a = parent[a];
            else b = parent[b];
        }
        printf("%d\n", a);
    }
}
