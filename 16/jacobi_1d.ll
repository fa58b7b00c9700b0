declare i64 @thalweg_poll(i64)
declare i64 @llvm.smin.i64(i64, i64)
declare i64 @llvm.smax.i64(i64, i64)
declare <8 x double> @llvm.masked.load.v8f64.p0(ptr, i32, <8 x i1>, <8 x double>)
declare void @llvm.masked.store.v8f64.p0(<8 x double>, ptr, i32, <8 x i1>)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v48 = alloca i1
  %v69 = alloca i64
  %v103 = alloca i64
  %v109 = alloca [6 x i64], align 64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = getelementptr i8, ptr %v3, i64 88
  %v5 = load i64, ptr %v4
  %v6 = inttoptr i64 %v5 to ptr
  %v7 = getelementptr i8, ptr %v3, i64 80
  %v8 = load i64, ptr %v7
  %v9 = add i64 %a0, 80
  %v10 = inttoptr i64 %v9 to ptr
  %v11 = getelementptr i8, ptr %v10, i64 16
  %v12 = load i64, ptr %v11
  %v13 = getelementptr i8, ptr %v10, i64 24
  %v14 = load i64, ptr %v13
  %v15 = inttoptr i64 %v12 to ptr
  %v16 = load i64, ptr %v15
  %v17 = inttoptr i64 %v14 to ptr
  %v18 = load i64, ptr %v17
  %v19 = getelementptr i8, ptr %v3, i64 120
  %v20 = load i64, ptr %v19
  %v21 = inttoptr i64 %v20 to ptr
  %v22 = getelementptr i8, ptr %v3, i64 112
  %v23 = load i64, ptr %v22
  %v24 = add i64 %a0, 112
  %v25 = inttoptr i64 %v24 to ptr
  %v26 = getelementptr i8, ptr %v25, i64 16
  %v27 = load i64, ptr %v26
  %v28 = getelementptr i8, ptr %v25, i64 24
  %v29 = load i64, ptr %v28
  %v30 = inttoptr i64 %v27 to ptr
  %v31 = load i64, ptr %v30
  %v32 = inttoptr i64 %v29 to ptr
  %v33 = load i64, ptr %v32
  %v34 = icmp eq i64 %v16, 1000
  %v35 = and i1 true, %v34
  %v36 = icmp eq i64 %v18, 8
  %v37 = icmp slt i64 1000, 2
  %v38 = or i1 %v36, %v37
  %v39 = icmp eq i64 1000, 0
  %v40 = or i1 %v38, %v39
  %v41 = and i1 %v35, %v40
  %v42 = icmp eq i64 %v31, 1000
  %v43 = and i1 %v41, %v42
  %v44 = icmp eq i64 %v33, 8
  %v45 = or i1 %v44, %v37
  %v46 = or i1 %v45, %v39
  %v47 = and i1 %v43, %v46
  store i1 %v47, ptr %v48
  %v49 = getelementptr i8, ptr %v10, i64 8
  %v50 = load i64, ptr %v49
  %v51 = add i64 %v50, 0
  %v52 = add i64 %v50, 8000
  %v53 = getelementptr i8, ptr %v25, i64 8
  %v54 = load i64, ptr %v53
  %v55 = add i64 %v54, 0
  %v56 = add i64 %v54, 8000
  %v57 = icmp sle i64 %v52, %v55
  %v58 = icmp sle i64 %v56, %v51
  %v59 = or i1 %v57, %v58
  %v60 = or i1 %v39, %v39
  %v61 = or i1 %v59, %v60
  %v62 = load i1, ptr %v48
  %v63 = and i1 %v62, %v61
  store i1 %v63, ptr %v48
  %v64 = load i1, ptr %v48
  %v65 = xor i1 %v64, -1
  br i1 %v65, label %b66, label %b67, !prof !0
b66:
  ret i64 -1
b68:
  br label %b67
b67:
  store i64 0, ptr %v69
  %v110 = getelementptr i8, ptr %v109, i64 8
  %v111 = getelementptr i8, ptr %v109, i64 16
  %v112 = getelementptr i8, ptr %v109, i64 24
  %v113 = getelementptr i8, ptr %v109, i64 32
  %v114 = getelementptr i8, ptr %v109, i64 40
  %v117 = ptrtoint ptr %v109 to i64
  %v118 = icmp sgt i64 2, 0
  br label %b70
b70:
  %v72 = load i64, ptr %v69
  %v73 = icmp sge i64 %v72, 3
  br i1 %v73, label %b71, label %b74
b74:
  %v75 = load i64, ptr %v1
  %v76 = sub i64 %v75, 253
  store i64 %v76, ptr %v1
  %v77 = load i64, ptr %v1
  %v78 = icmp slt i64 %v77, 0
  br i1 %v78, label %b79, label %b80, !prof !0
b79:
  store i64 524288, ptr %v1
  %v81 = call i64 @thalweg_poll(i64 %a0)
  %v82 = icmp slt i64 %v81, 0
  br i1 %v82, label %b83, label %b84
b83:
  store i64 %v81, ptr %v0
  br label %b2
b85:
  br label %b84
b84:
  br label %b80
b80:
  %v86 = load i64, ptr %v1
  %v87 = mul i64 %v72, -21
  %v88 = add i64 %v87, 50
  %v89 = call i64 @llvm.smin.i64(i64 21, i64 %v88)
  %v90 = mul i64 %v89, 2257152
  %v91 = add i64 %v90, 322
  %v92 = call i64 @llvm.smax.i64(i64 0, i64 %v91)
  %v93 = sub i64 %v86, %v92
  store i64 %v93, ptr %v1
  %v94 = load i64, ptr %v1
  %v95 = icmp slt i64 %v94, 0
  br i1 %v95, label %b96, label %b97, !prof !0
b96:
  store i64 524288, ptr %v1
  %v98 = call i64 @thalweg_poll(i64 %a0)
  %v99 = icmp slt i64 %v98, 0
  br i1 %v99, label %b100, label %b101
b100:
  store i64 %v98, ptr %v0
  br label %b2
b102:
  br label %b101
b101:
  br label %b97
b97:
  store i64 0, ptr %v103
  %v115 = mul i64 %v89, 1128576
  %v116 = add i64 %v115, 160
  br label %b104
b104:
  %v106 = load i64, ptr %v103
  %v107 = icmp sge i64 %v106, 2
  br i1 %v107, label %b105, label %b108
b108:
  store ptr %v6, ptr %v109
  store i64 %v8, ptr %v110
  store ptr %v21, ptr %v111
  store i64 %v23, ptr %v112
  store i64 %v72, ptr %v113
  store i64 %v106, ptr %v114
  br i1 %v118, label %b119, label %b120
b119:
  %v121 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line10 to i64), i64 %v117, i64 %a0, i64 2, i64 %v116, i64 0)
  %v122 = icmp ne i64 %v121, 0
  br i1 %v122, label %b123, label %b124, !prof !0
b123:
  store i64 %v121, ptr %v0
  br label %b2
b125:
  br label %b124
b124:
  br label %b120
b120:
  %v126 = add nsw i64 %v106, 1
  store i64 %v126, ptr %v103
  br label %b104
b105:
  %v127 = add nsw i64 %v72, 1
  store i64 %v127, ptr %v69
  br label %b70
b71:
  store i64 0, ptr %v0
  br label %b2
b128:
  br label %b2
b2:
  %v129 = load i64, ptr %v0
  ret i64 %v129
b130:
  unreachable
}
define internal i64 @task1_line10(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v17 = alloca i64
  %v46 = alloca i64
  %v55 = alloca i64
  %v95 = alloca i64
  %v122 = alloca i64
  %v146 = alloca i64
  %v205 = alloca i64
  %v232 = alloca i64
  %v256 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load ptr, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load i64, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load ptr, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load i64, ptr %v9
  %v11 = getelementptr i8, ptr %v3, i64 32
  %v12 = load i64, ptr %v11
  %v13 = getelementptr i8, ptr %v3, i64 40
  %v14 = load i64, ptr %v13
  %v15 = add i64 0, %a2
  %v16 = add i64 0, %a3
  store i64 %v15, ptr %v17
  %v31 = icmp eq i64 %v14, 1
  %v52 = mul i64 %v12, -21
  %v53 = add i64 %v52, 50
  %v54 = call i64 @llvm.smin.i64(i64 21, i64 %v53)
  %v152 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  br label %b18
b18:
  %v20 = load i64, ptr %v17
  %v21 = icmp sge i64 %v20, %v16
  br i1 %v21, label %b19, label %b22
b22:
  %v23 = sub i64 %v20, 0
  %v24 = icmp eq i64 %v20, 0
  %v25 = mul i64 %v20, 499
  %v26 = add i64 %v25, 1
  %v27 = select i1 %v24, i64 -2305843009213693952, i64 %v26
  %v28 = icmp eq i64 %v20, 1
  %v29 = add i64 %v25, 500
  %v30 = select i1 %v28, i64 2305843009213693952, i64 %v29
  %v32 = select i1 %v31, i64 -2305843009213693952, i64 %v27
  %v33 = select i1 %v31, i64 %v27, i64 2305843009213693952
  %v34 = add i64 %v27, 82
  %v35 = call i64 @llvm.smin.i64(i64 1040, i64 %v30)
  %v36 = select i1 %v31, i64 %v34, i64 %v35
  %v37 = call i64 @llvm.smax.i64(i64 1, i64 %v27)
  %v38 = mul i64 %v37, -1
  %v39 = add i64 %v38, %v36
  %v40 = ashr i64 %v39, 10
  %v41 = mul i64 %v40, 1024
  %v42 = sub i64 %v39, %v41
  %v43 = icmp sge i64 %v42, 1
  %v44 = zext i1 %v43 to i64
  %v45 = add i64 %v40, %v44
  store i64 0, ptr %v46
  %v69 = add i64 %v37, 1024
  %v173 = add i64 %v37, -1
  %v177 = add i64 %v32, 1
  %v183 = add i64 %v33, 1
  br label %b47
b47:
  %v49 = load i64, ptr %v46
  %v50 = icmp sge i64 %v49, %v45
  br i1 %v50, label %b48, label %b51
b51:
  store i64 0, ptr %v55
  %v61 = mul i64 %v49, 1024
  %v63 = add i64 %v37, %v61
  %v70 = add i64 %v69, %v61
  %v71 = call i64 @llvm.smin.i64(i64 %v70, i64 %v36)
  %v174 = add i64 %v173, %v61
  %v180 = add i64 %v71, -1
  br label %b56
b56:
  %v58 = load i64, ptr %v55
  %v59 = icmp sge i64 %v58, %v54
  br i1 %v59, label %b57, label %b60
b60:
  %v62 = mul i64 %v58, -2
  %v64 = add i64 %v63, %v62
  %v65 = call i64 @llvm.smax.i64(i64 1, i64 %v64)
  %v66 = mul i64 %v58, 2
  %v67 = add i64 %v32, %v66
  %v68 = call i64 @llvm.smax.i64(i64 %v65, i64 %v67)
  %v72 = add i64 %v71, %v62
  %v73 = call i64 @llvm.smin.i64(i64 999, i64 %v72)
  %v74 = add i64 %v33, %v66
  %v75 = call i64 @llvm.smin.i64(i64 %v73, i64 %v74)
  %v77 = mul i64 %v68, -1
  %v78 = add i64 %v77, %v75
  %v79 = icmp sle i64 8, %v78
  br i1 %v79, label %b80, label %b81
b80:
  %v82 = mul i64 %v75, 8
  %v83 = getelementptr i8, ptr %v4, i64 %v82
  %v84 = getelementptr i8, ptr %v83, i64 -72
  %v85 = load <8 x double>, ptr %v84, align 1
  %v86 = getelementptr i8, ptr %v83, i64 -64
  %v87 = load <8 x double>, ptr %v86, align 1
  %v88 = getelementptr i8, ptr %v83, i64 -56
  %v89 = load <8 x double>, ptr %v88, align 1
  %v90 = fadd <8 x double> %v85, %v87
  %v91 = fadd <8 x double> %v90, %v89
  %v92 = fmul <8 x double> %v91, splat (double 0x3FD554C985F06F69)
  %v93 = call i64 @llvm.smax.i64(i64 0, i64 %v78)
  %v94 = ashr i64 %v93, 5
  store i64 0, ptr %v95
  %v101 = mul i64 %v68, 8
  %v103 = getelementptr i8, ptr %v4, i64 %v101
  %v110 = getelementptr i8, ptr %v8, i64 %v101
  br label %b96
b96:
  %v98 = load i64, ptr %v95
  %v99 = icmp sge i64 %v98, %v94
  br i1 %v99, label %b97, label %b100
b100:
  %v102 = mul i64 %v98, 256
  %v104 = getelementptr i8, ptr %v103, i64 %v102
  %v105 = getelementptr i8, ptr %v104, i64 -8
  %v106 = load <32 x double>, ptr %v105, align 1
  %v107 = load <32 x double>, ptr %v104, align 1
  %v108 = getelementptr i8, ptr %v104, i64 8
  %v109 = load <32 x double>, ptr %v108, align 1
  %v111 = getelementptr i8, ptr %v110, i64 %v102
  %v112 = fadd <32 x double> %v106, %v107
  %v113 = fadd <32 x double> %v112, %v109
  %v114 = fmul <32 x double> %v113, splat (double 0x3FD554C985F06F69)
  store <32 x double> %v114, ptr %v111, align 1
  %v115 = add nsw i64 %v98, 1
  store i64 %v115, ptr %v95
  br label %b96
b97:
  %v116 = mul i64 %v94, 32
  %v117 = add i64 %v68, -1
  %v118 = add i64 %v117, %v116
  %v119 = ashr i64 %v93, 3
  %v120 = mul i64 %v119, 8
  %v121 = add i64 %v117, %v120
  store i64 %v118, ptr %v122
  br label %b123
b123:
  %v125 = load i64, ptr %v122
  %v126 = icmp sge i64 %v125, %v121
  br i1 %v126, label %b124, label %b127
b127:
  %v128 = mul i64 %v125, 8
  %v129 = getelementptr i8, ptr %v4, i64 %v128
  %v130 = load <8 x double>, ptr %v129, align 1
  %v131 = getelementptr i8, ptr %v129, i64 8
  %v132 = load <8 x double>, ptr %v131, align 1
  %v133 = getelementptr i8, ptr %v129, i64 16
  %v134 = load <8 x double>, ptr %v133, align 1
  %v135 = getelementptr i8, ptr %v8, i64 %v128
  %v136 = getelementptr i8, ptr %v135, i64 8
  %v137 = fadd <8 x double> %v130, %v132
  %v138 = fadd <8 x double> %v137, %v134
  %v139 = fmul <8 x double> %v138, splat (double 0x3FD554C985F06F69)
  store <8 x double> %v139, ptr %v136, align 1
  %v140 = add nsw i64 %v125, 8
  store i64 %v140, ptr %v122
  br label %b123
b124:
  %v141 = getelementptr i8, ptr %v8, i64 %v82
  %v142 = getelementptr i8, ptr %v141, i64 -64
  store <8 x double> %v92, ptr %v142, align 1
  br label %b76
b143:
  br label %b81
b81:
  %v144 = add i64 %v68, -1
  %v145 = add i64 %v75, -1
  store i64 %v144, ptr %v146
  br label %b147
b147:
  %v149 = load i64, ptr %v146
  %v150 = icmp sge i64 %v149, %v145
  br i1 %v150, label %b148, label %b151
b151:
  %v153 = mul i64 %v149, -1
  %v154 = add i64 %v145, %v153
  %v155 = call i64 @llvm.smin.i64(i64 %v154, i64 8)
  %v156 = trunc i64 %v155 to i32
  %v157 = insertelement <1 x i32> poison, i32 %v156, i32 0
  %v158 = shufflevector <1 x i32> %v157, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v159 = icmp slt <8 x i32> %v152, %v158
  %v160 = mul i64 %v149, 8
  %v161 = getelementptr i8, ptr %v4, i64 %v160
  %v162 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v161, i32 1, <8 x i1> %v159, <8 x double> zeroinitializer)
  %v163 = getelementptr i8, ptr %v161, i64 8
  %v164 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v163, i32 1, <8 x i1> %v159, <8 x double> zeroinitializer)
  %v165 = getelementptr i8, ptr %v161, i64 16
  %v166 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v165, i32 1, <8 x i1> %v159, <8 x double> zeroinitializer)
  %v167 = getelementptr i8, ptr %v8, i64 %v160
  %v168 = getelementptr i8, ptr %v167, i64 8
  %v169 = fadd <8 x double> %v162, %v164
  %v170 = fadd <8 x double> %v169, %v166
  %v171 = fmul <8 x double> %v170, splat (double 0x3FD554C985F06F69)
  call void @llvm.masked.store.v8f64.p0(<8 x double> %v171, ptr %v168, i32 1, <8 x i1> %v159)
  %v172 = add nsw i64 %v149, 8
  store i64 %v172, ptr %v146
  br label %b147
b148:
  br label %b76
b76:
  %v175 = add i64 %v174, %v62
  %v176 = call i64 @llvm.smax.i64(i64 %v175, i64 1)
  %v178 = add i64 %v177, %v66
  %v179 = call i64 @llvm.smax.i64(i64 %v176, i64 %v178)
  %v181 = add i64 %v180, %v62
  %v182 = call i64 @llvm.smin.i64(i64 %v181, i64 999)
  %v184 = add i64 %v183, %v66
  %v185 = call i64 @llvm.smin.i64(i64 %v182, i64 %v184)
  %v187 = mul i64 %v179, -1
  %v188 = add i64 %v187, %v185
  %v189 = icmp sle i64 8, %v188
  br i1 %v189, label %b190, label %b191
b190:
  %v192 = mul i64 %v185, 8
  %v193 = getelementptr i8, ptr %v8, i64 %v192
  %v194 = getelementptr i8, ptr %v193, i64 -72
  %v195 = load <8 x double>, ptr %v194, align 1
  %v196 = getelementptr i8, ptr %v193, i64 -64
  %v197 = load <8 x double>, ptr %v196, align 1
  %v198 = getelementptr i8, ptr %v193, i64 -56
  %v199 = load <8 x double>, ptr %v198, align 1
  %v200 = fadd <8 x double> %v195, %v197
  %v201 = fadd <8 x double> %v200, %v199
  %v202 = fmul <8 x double> %v201, splat (double 0x3FD554C985F06F69)
  %v203 = call i64 @llvm.smax.i64(i64 0, i64 %v188)
  %v204 = ashr i64 %v203, 5
  store i64 0, ptr %v205
  %v211 = mul i64 %v179, 8
  %v213 = getelementptr i8, ptr %v8, i64 %v211
  %v220 = getelementptr i8, ptr %v4, i64 %v211
  br label %b206
b206:
  %v208 = load i64, ptr %v205
  %v209 = icmp sge i64 %v208, %v204
  br i1 %v209, label %b207, label %b210
b210:
  %v212 = mul i64 %v208, 256
  %v214 = getelementptr i8, ptr %v213, i64 %v212
  %v215 = getelementptr i8, ptr %v214, i64 -8
  %v216 = load <32 x double>, ptr %v215, align 1
  %v217 = load <32 x double>, ptr %v214, align 1
  %v218 = getelementptr i8, ptr %v214, i64 8
  %v219 = load <32 x double>, ptr %v218, align 1
  %v221 = getelementptr i8, ptr %v220, i64 %v212
  %v222 = fadd <32 x double> %v216, %v217
  %v223 = fadd <32 x double> %v222, %v219
  %v224 = fmul <32 x double> %v223, splat (double 0x3FD554C985F06F69)
  store <32 x double> %v224, ptr %v221, align 1
  %v225 = add nsw i64 %v208, 1
  store i64 %v225, ptr %v205
  br label %b206
b207:
  %v226 = mul i64 %v204, 32
  %v227 = add i64 %v179, -1
  %v228 = add i64 %v227, %v226
  %v229 = ashr i64 %v203, 3
  %v230 = mul i64 %v229, 8
  %v231 = add i64 %v227, %v230
  store i64 %v228, ptr %v232
  br label %b233
b233:
  %v235 = load i64, ptr %v232
  %v236 = icmp sge i64 %v235, %v231
  br i1 %v236, label %b234, label %b237
b237:
  %v238 = mul i64 %v235, 8
  %v239 = getelementptr i8, ptr %v8, i64 %v238
  %v240 = load <8 x double>, ptr %v239, align 1
  %v241 = getelementptr i8, ptr %v239, i64 8
  %v242 = load <8 x double>, ptr %v241, align 1
  %v243 = getelementptr i8, ptr %v239, i64 16
  %v244 = load <8 x double>, ptr %v243, align 1
  %v245 = getelementptr i8, ptr %v4, i64 %v238
  %v246 = getelementptr i8, ptr %v245, i64 8
  %v247 = fadd <8 x double> %v240, %v242
  %v248 = fadd <8 x double> %v247, %v244
  %v249 = fmul <8 x double> %v248, splat (double 0x3FD554C985F06F69)
  store <8 x double> %v249, ptr %v246, align 1
  %v250 = add nsw i64 %v235, 8
  store i64 %v250, ptr %v232
  br label %b233
b234:
  %v251 = getelementptr i8, ptr %v4, i64 %v192
  %v252 = getelementptr i8, ptr %v251, i64 -64
  store <8 x double> %v202, ptr %v252, align 1
  br label %b186
b253:
  br label %b191
b191:
  %v254 = add i64 %v179, -1
  %v255 = add i64 %v185, -1
  store i64 %v254, ptr %v256
  br label %b257
b257:
  %v259 = load i64, ptr %v256
  %v260 = icmp sge i64 %v259, %v255
  br i1 %v260, label %b258, label %b261
b261:
  %v262 = mul i64 %v259, -1
  %v263 = add i64 %v255, %v262
  %v264 = call i64 @llvm.smin.i64(i64 %v263, i64 8)
  %v265 = trunc i64 %v264 to i32
  %v266 = insertelement <1 x i32> poison, i32 %v265, i32 0
  %v267 = shufflevector <1 x i32> %v266, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v268 = icmp slt <8 x i32> %v152, %v267
  %v269 = mul i64 %v259, 8
  %v270 = getelementptr i8, ptr %v8, i64 %v269
  %v271 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v270, i32 1, <8 x i1> %v268, <8 x double> zeroinitializer)
  %v272 = getelementptr i8, ptr %v270, i64 8
  %v273 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v272, i32 1, <8 x i1> %v268, <8 x double> zeroinitializer)
  %v274 = getelementptr i8, ptr %v270, i64 16
  %v275 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v274, i32 1, <8 x i1> %v268, <8 x double> zeroinitializer)
  %v276 = getelementptr i8, ptr %v4, i64 %v269
  %v277 = getelementptr i8, ptr %v276, i64 8
  %v278 = fadd <8 x double> %v271, %v273
  %v279 = fadd <8 x double> %v278, %v275
  %v280 = fmul <8 x double> %v279, splat (double 0x3FD554C985F06F69)
  call void @llvm.masked.store.v8f64.p0(<8 x double> %v280, ptr %v277, i32 1, <8 x i1> %v268)
  %v281 = add nsw i64 %v259, 8
  store i64 %v281, ptr %v256
  br label %b257
b258:
  br label %b186
b186:
  %v282 = add nsw i64 %v58, 1
  store i64 %v282, ptr %v55
  br label %b56
b57:
  %v283 = add nsw i64 %v49, 1
  store i64 %v283, ptr %v46
  br label %b47
b48:
  %v284 = add nsw i64 %v20, 1
  store i64 %v284, ptr %v17
  br label %b18
b19:
  br label %b2
b2:
  %v285 = load i64, ptr %v0
  ret i64 %v285
b286:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
