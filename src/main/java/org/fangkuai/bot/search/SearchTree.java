package org.fangkuai.bot.search;

import java.util.Arrays;
import org.fangkuai.movegen.MoveGenerators;

/**
 * The positions searched so far, stored in reusable arrays. A node is a run of consecutive edges. In a choice node the
 * edges are moves, sorted best first; in a chance node they are the pieces that may come next. A hash table finds a
 * node by its position, which merges equal positions and lets the next move's search reuse this one's results.
 */
final class SearchTree {
    static final int NONE = -1;
    static final float LOST = -1e6f;

    /** With its edges and its hash table entries, a node takes about 230 bytes, so a full tree takes 120 MB. */
    private static final int MAX_NODES = 1 << 19;

    private static final int FIRST_NODES = 1 << 10;
    private static final int EDGES_PER_NODE = 12;

    /** Enough nodes for one search step: a root, or a chance node and all its choice nodes. */
    private static final int SPARE_NODES = 200;

    /**
     * These arrays are indexed by edge. An edge's value is its reward plus the value of the position that it leads to.
     */
    int[] move = new int[0];

    float[] reward = new float[0];
    float[] value = new float[0];
    int[] child = new int[0];

    /** These arrays are indexed by node. A chance node's next piece is {@link MoveGenerators#NONE}. */
    int[] firstEdge = new int[0];

    short[] edgeCount = new short[0];
    byte[] nextPiece = new byte[0];

    private long[] keys = new long[0];
    private int[] nodeOfKey = new int[0];
    private int nodes;
    private int edges;

    SearchTree() {
        resize(FIRST_NODES);
    }

    /** Grows the arrays if they are full and below their limit. Returns whether there is room for another step. */
    boolean makeRoom() {
        if (isFull() && firstEdge.length < MAX_NODES) {
            resize(2 * firstEdge.length);
        }
        return !isFull();
    }

    /** Whether the tree has more than {@code count} nodes, or has used over half of its maximum size. */
    boolean holdsMoreThan(int count) {
        return nodes > Math.min(count, MAX_NODES / 2) || edges > MAX_NODES / 2 * EDGES_PER_NODE;
    }

    void clear() {
        nodes = 0;
        edges = 0;
        Arrays.fill(keys, 0);
    }

    int find(long key) {
        int place = placeOf(key);
        return keys[place] == 0 ? NONE : nodeOfKey[place];
    }

    /** Starts a new node. {@link #offer} adds edges to it until the next node is started. */
    int begin(int next) {
        firstEdge[nodes] = edges;
        edgeCount[nodes] = 0;
        nextPiece[nodes] = (byte) next;
        return nodes++;
    }

    void register(int node, long key) {
        int place = placeOf(key);
        keys[place] = key;
        nodeOfKey[place] = node;
    }

    /** Adds an edge to the newest node, if it is among the node's best {@code max} edges. */
    void offer(int max, int code, float earned, float worth, int target) {
        int node = nodes - 1;
        if (edgeCount[node] < max) {
            edgeCount[node]++;
            edges++;
        } else if (worth <= value[edges - 1]) {
            return;
        }
        place(node, edges - 1, code, earned, worth, target);
    }

    /** Recomputes an edge's value from its child node, and moves the edge to keep the edges sorted. */
    void refresh(int node, int edge, float discount) {
        place(node, edge, move[edge], reward[edge], reward[edge] + discount * valueOf(child[edge]), child[edge]);
    }

    float valueOf(int node) {
        if (edgeCount[node] == 0) {
            return LOST;
        }
        if (nextPiece[node] != MoveGenerators.NONE) {
            return value[firstEdge[node]];
        }
        float sum = 0;
        for (int edge = firstEdge[node]; edge < firstEdge[node] + edgeCount[node]; edge++) {
            sum += value[edge];
        }
        return sum / edgeCount[node];
    }

    private void place(int node, int from, int code, float earned, float worth, int target) {
        int first = firstEdge[node];
        int edge = from;
        for (; edge > first && value[edge - 1] < worth; edge--) {
            set(edge, move[edge - 1], reward[edge - 1], value[edge - 1], child[edge - 1]);
        }
        for (; edge < first + edgeCount[node] - 1 && value[edge + 1] > worth; edge++) {
            set(edge, move[edge + 1], reward[edge + 1], value[edge + 1], child[edge + 1]);
        }
        set(edge, code, earned, worth, target);
    }

    private void set(int edge, int code, float earned, float worth, int target) {
        move[edge] = code;
        reward[edge] = earned;
        value[edge] = worth;
        child[edge] = target;
    }

    private boolean isFull() {
        return nodes + SPARE_NODES > firstEdge.length || edges + SPARE_NODES * EDGES_PER_NODE > move.length;
    }

    private int placeOf(long key) {
        int place = (int) (key >>> 1) & keys.length - 1;
        while (keys[place] != 0 && keys[place] != key) {
            place = place + 1 & keys.length - 1;
        }
        return place;
    }

    private void resize(int capacity) {
        move = Arrays.copyOf(move, capacity * EDGES_PER_NODE);
        reward = Arrays.copyOf(reward, move.length);
        value = Arrays.copyOf(value, move.length);
        child = Arrays.copyOf(child, move.length);
        firstEdge = Arrays.copyOf(firstEdge, capacity);
        edgeCount = Arrays.copyOf(edgeCount, capacity);
        nextPiece = Arrays.copyOf(nextPiece, capacity);
        long[] oldKeys = keys;
        int[] oldNodes = nodeOfKey;
        keys = new long[2 * capacity];
        nodeOfKey = new int[keys.length];
        for (int place = 0; place < oldKeys.length; place++) {
            if (oldKeys[place] != 0) {
                register(oldNodes[place], oldKeys[place]);
            }
        }
    }
}
