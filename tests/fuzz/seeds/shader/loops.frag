const int N = 2 * (3 + 1);
const float STEP = -1.0 / float(N);
int g;
void back(inout int i) { if (i > g) discard; (i)--; }
void main() {
    for (int i = 0, j = N; i < j && g > 0; i = i + 1, g++) back(g);
    for (float x = 1.; x >= 0.; x += STEP) do g++; while (g < N);
    for (;;) while (g != 3) { switch (g) { case 1: break; } return; }
}
