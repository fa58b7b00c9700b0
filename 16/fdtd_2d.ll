declare i64 @thalweg_poll(i64)
declare i64 @llvm.smin.i64(i64, i64)
declare i64 @llvm.smax.i64(i64, i64)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v125 = alloca i1
  %v209 = alloca i64
  %v243 = alloca i64
  %v249 = alloca [11 x i64], align 64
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
  %v19 = getelementptr i8, ptr %v15, i64 8
  %v20 = load i64, ptr %v19
  %v21 = getelementptr i8, ptr %v17, i64 8
  %v22 = load i64, ptr %v21
  %v23 = getelementptr i8, ptr %v3, i64 120
  %v24 = load i64, ptr %v23
  %v25 = inttoptr i64 %v24 to ptr
  %v26 = getelementptr i8, ptr %v3, i64 112
  %v27 = load i64, ptr %v26
  %v28 = add i64 %a0, 112
  %v29 = inttoptr i64 %v28 to ptr
  %v30 = getelementptr i8, ptr %v29, i64 16
  %v31 = load i64, ptr %v30
  %v32 = getelementptr i8, ptr %v29, i64 24
  %v33 = load i64, ptr %v32
  %v34 = inttoptr i64 %v31 to ptr
  %v35 = load i64, ptr %v34
  %v36 = inttoptr i64 %v33 to ptr
  %v37 = load i64, ptr %v36
  %v38 = getelementptr i8, ptr %v34, i64 8
  %v39 = load i64, ptr %v38
  %v40 = getelementptr i8, ptr %v36, i64 8
  %v41 = load i64, ptr %v40
  %v42 = getelementptr i8, ptr %v3, i64 152
  %v43 = load i64, ptr %v42
  %v44 = inttoptr i64 %v43 to ptr
  %v45 = getelementptr i8, ptr %v3, i64 144
  %v46 = load i64, ptr %v45
  %v47 = add i64 %a0, 144
  %v48 = inttoptr i64 %v47 to ptr
  %v49 = getelementptr i8, ptr %v48, i64 16
  %v50 = load i64, ptr %v49
  %v51 = getelementptr i8, ptr %v48, i64 24
  %v52 = load i64, ptr %v51
  %v53 = inttoptr i64 %v50 to ptr
  %v54 = load i64, ptr %v53
  %v55 = inttoptr i64 %v52 to ptr
  %v56 = load i64, ptr %v55
  %v57 = getelementptr i8, ptr %v53, i64 8
  %v58 = load i64, ptr %v57
  %v59 = getelementptr i8, ptr %v55, i64 8
  %v60 = load i64, ptr %v59
  %v61 = getelementptr i8, ptr %v3, i64 184
  %v62 = load i64, ptr %v61
  %v63 = inttoptr i64 %v62 to ptr
  %v64 = getelementptr i8, ptr %v3, i64 176
  %v65 = load i64, ptr %v64
  %v66 = add i64 %a0, 176
  %v67 = inttoptr i64 %v66 to ptr
  %v68 = getelementptr i8, ptr %v67, i64 16
  %v69 = load i64, ptr %v68
  %v70 = getelementptr i8, ptr %v67, i64 24
  %v71 = load i64, ptr %v70
  %v72 = inttoptr i64 %v69 to ptr
  %v73 = load i64, ptr %v72
  %v74 = inttoptr i64 %v71 to ptr
  %v75 = load i64, ptr %v74
  %v76 = getelementptr i8, ptr %v3, i64 208
  %v77 = load double, ptr %v76
  %v78 = icmp eq i64 %v16, 40
  %v79 = and i1 true, %v78
  %v80 = icmp eq i64 %v18, 400
  %v81 = icmp slt i64 40, 2
  %v82 = or i1 %v80, %v81
  %v83 = icmp eq i64 2000, 0
  %v84 = or i1 %v82, %v83
  %v85 = and i1 %v79, %v84
  %v86 = icmp eq i64 %v20, 50
  %v87 = and i1 %v85, %v86
  %v88 = icmp eq i64 %v22, 8
  %v89 = icmp slt i64 50, 2
  %v90 = or i1 %v88, %v89
  %v91 = or i1 %v90, %v83
  %v92 = and i1 %v87, %v91
  %v93 = icmp eq i64 %v35, 40
  %v94 = and i1 %v92, %v93
  %v95 = icmp eq i64 %v37, 400
  %v96 = or i1 %v95, %v81
  %v97 = or i1 %v96, %v83
  %v98 = and i1 %v94, %v97
  %v99 = icmp eq i64 %v39, 50
  %v100 = and i1 %v98, %v99
  %v101 = icmp eq i64 %v41, 8
  %v102 = or i1 %v101, %v89
  %v103 = or i1 %v102, %v83
  %v104 = and i1 %v100, %v103
  %v105 = icmp eq i64 %v54, 40
  %v106 = and i1 %v104, %v105
  %v107 = icmp eq i64 %v56, 400
  %v108 = or i1 %v107, %v81
  %v109 = or i1 %v108, %v83
  %v110 = and i1 %v106, %v109
  %v111 = icmp eq i64 %v58, 50
  %v112 = and i1 %v110, %v111
  %v113 = icmp eq i64 %v60, 8
  %v114 = or i1 %v113, %v89
  %v115 = or i1 %v114, %v83
  %v116 = and i1 %v112, %v115
  %v117 = icmp eq i64 %v73, 15
  %v118 = and i1 %v116, %v117
  %v119 = icmp eq i64 %v75, 8
  %v120 = icmp slt i64 15, 2
  %v121 = or i1 %v119, %v120
  %v122 = icmp eq i64 15, 0
  %v123 = or i1 %v121, %v122
  %v124 = and i1 %v118, %v123
  store i1 %v124, ptr %v125
  %v126 = getelementptr i8, ptr %v10, i64 8
  %v127 = load i64, ptr %v126
  %v128 = add i64 %v127, 0
  %v129 = add i64 %v127, 16000
  %v130 = getelementptr i8, ptr %v29, i64 8
  %v131 = load i64, ptr %v130
  %v132 = add i64 %v131, 0
  %v133 = add i64 %v131, 16000
  %v134 = icmp sle i64 %v129, %v132
  %v135 = icmp sle i64 %v133, %v128
  %v136 = or i1 %v134, %v135
  %v137 = or i1 %v83, %v83
  %v138 = or i1 %v136, %v137
  %v139 = load i1, ptr %v125
  %v140 = and i1 %v139, %v138
  store i1 %v140, ptr %v125
  %v141 = load i64, ptr %v126
  %v142 = add i64 %v141, 0
  %v143 = add i64 %v141, 16000
  %v144 = getelementptr i8, ptr %v48, i64 8
  %v145 = load i64, ptr %v144
  %v146 = add i64 %v145, 0
  %v147 = add i64 %v145, 16000
  %v148 = icmp sle i64 %v143, %v146
  %v149 = icmp sle i64 %v147, %v142
  %v150 = or i1 %v148, %v149
  %v151 = or i1 %v150, %v137
  %v152 = load i1, ptr %v125
  %v153 = and i1 %v152, %v151
  store i1 %v153, ptr %v125
  %v154 = load i64, ptr %v126
  %v155 = add i64 %v154, 0
  %v156 = add i64 %v154, 16000
  %v157 = getelementptr i8, ptr %v67, i64 8
  %v158 = load i64, ptr %v157
  %v159 = add i64 %v158, 0
  %v160 = add i64 %v158, 120
  %v161 = icmp sle i64 %v156, %v159
  %v162 = icmp sle i64 %v160, %v155
  %v163 = or i1 %v161, %v162
  %v164 = or i1 %v83, %v122
  %v165 = or i1 %v163, %v164
  %v166 = load i1, ptr %v125
  %v167 = and i1 %v166, %v165
  store i1 %v167, ptr %v125
  %v168 = load i64, ptr %v130
  %v169 = add i64 %v168, 0
  %v170 = add i64 %v168, 16000
  %v171 = load i64, ptr %v144
  %v172 = add i64 %v171, 0
  %v173 = add i64 %v171, 16000
  %v174 = icmp sle i64 %v170, %v172
  %v175 = icmp sle i64 %v173, %v169
  %v176 = or i1 %v174, %v175
  %v177 = or i1 %v176, %v137
  %v178 = load i1, ptr %v125
  %v179 = and i1 %v178, %v177
  store i1 %v179, ptr %v125
  %v180 = load i64, ptr %v130
  %v181 = add i64 %v180, 0
  %v182 = add i64 %v180, 16000
  %v183 = load i64, ptr %v157
  %v184 = add i64 %v183, 0
  %v185 = add i64 %v183, 120
  %v186 = icmp sle i64 %v182, %v184
  %v187 = icmp sle i64 %v185, %v181
  %v188 = or i1 %v186, %v187
  %v189 = or i1 %v188, %v164
  %v190 = load i1, ptr %v125
  %v191 = and i1 %v190, %v189
  store i1 %v191, ptr %v125
  %v192 = load i64, ptr %v144
  %v193 = add i64 %v192, 0
  %v194 = add i64 %v192, 16000
  %v195 = load i64, ptr %v157
  %v196 = add i64 %v195, 0
  %v197 = add i64 %v195, 120
  %v198 = icmp sle i64 %v194, %v196
  %v199 = icmp sle i64 %v197, %v193
  %v200 = or i1 %v198, %v199
  %v201 = or i1 %v200, %v164
  %v202 = load i1, ptr %v125
  %v203 = and i1 %v202, %v201
  store i1 %v203, ptr %v125
  %v204 = load i1, ptr %v125
  %v205 = xor i1 %v204, -1
  br i1 %v205, label %b206, label %b207, !prof !0
b206:
  ret i64 -1
b208:
  br label %b207
b207:
  store i64 0, ptr %v209
  %v250 = getelementptr i8, ptr %v249, i64 8
  %v251 = getelementptr i8, ptr %v249, i64 16
  %v252 = getelementptr i8, ptr %v249, i64 24
  %v253 = getelementptr i8, ptr %v249, i64 32
  %v254 = getelementptr i8, ptr %v249, i64 40
  %v255 = getelementptr i8, ptr %v249, i64 48
  %v256 = getelementptr i8, ptr %v249, i64 56
  %v257 = getelementptr i8, ptr %v249, i64 64
  %v258 = getelementptr i8, ptr %v249, i64 72
  %v259 = getelementptr i8, ptr %v249, i64 80
  %v262 = ptrtoint ptr %v249 to i64
  %v263 = icmp sgt i64 2, 0
  br label %b210
b210:
  %v212 = load i64, ptr %v209
  %v213 = icmp sge i64 %v212, 8
  br i1 %v213, label %b211, label %b214
b214:
  %v215 = load i64, ptr %v1
  %v216 = sub i64 %v215, 303
  store i64 %v216, ptr %v1
  %v217 = load i64, ptr %v1
  %v218 = icmp slt i64 %v217, 0
  br i1 %v218, label %b219, label %b220, !prof !0
b219:
  store i64 524288, ptr %v1
  %v221 = call i64 @thalweg_poll(i64 %a0)
  %v222 = icmp slt i64 %v221, 0
  br i1 %v222, label %b223, label %b224
b223:
  store i64 %v221, ptr %v0
  br label %b2
b225:
  br label %b224
b224:
  br label %b220
b220:
  %v226 = load i64, ptr %v1
  %v227 = mul i64 %v212, -2
  %v228 = add i64 %v227, 15
  %v229 = call i64 @llvm.smin.i64(i64 2, i64 %v228)
  %v230 = mul i64 %v229, 1948928
  %v231 = add i64 %v230, 322
  %v232 = call i64 @llvm.smax.i64(i64 0, i64 %v231)
  %v233 = sub i64 %v226, %v232
  store i64 %v233, ptr %v1
  %v234 = load i64, ptr %v1
  %v235 = icmp slt i64 %v234, 0
  br i1 %v235, label %b236, label %b237, !prof !0
b236:
  store i64 524288, ptr %v1
  %v238 = call i64 @thalweg_poll(i64 %a0)
  %v239 = icmp slt i64 %v238, 0
  br i1 %v239, label %b240, label %b241
b240:
  store i64 %v238, ptr %v0
  br label %b2
b242:
  br label %b241
b241:
  br label %b237
b237:
  store i64 0, ptr %v243
  %v260 = mul i64 %v229, 974464
  %v261 = add i64 %v260, 160
  br label %b244
b244:
  %v246 = load i64, ptr %v243
  %v247 = icmp sge i64 %v246, 2
  br i1 %v247, label %b245, label %b248
b248:
  store ptr %v6, ptr %v249
  store i64 %v8, ptr %v250
  store ptr %v25, ptr %v251
  store i64 %v27, ptr %v252
  store ptr %v44, ptr %v253
  store i64 %v46, ptr %v254
  store ptr %v63, ptr %v255
  store i64 %v65, ptr %v256
  store double %v77, ptr %v257
  store i64 %v212, ptr %v258
  store i64 %v246, ptr %v259
  br i1 %v263, label %b264, label %b265
b264:
  %v266 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line82 to i64), i64 %v262, i64 %a0, i64 2, i64 %v261, i64 0)
  %v267 = icmp ne i64 %v266, 0
  br i1 %v267, label %b268, label %b269, !prof !0
b268:
  store i64 %v266, ptr %v0
  br label %b2
b270:
  br label %b269
b269:
  br label %b265
b265:
  %v271 = add nsw i64 %v246, 1
  store i64 %v271, ptr %v243
  br label %b244
b245:
  %v272 = add nsw i64 %v212, 1
  store i64 %v272, ptr %v209
  br label %b210
b211:
  store i64 0, ptr %v0
  br label %b2
b273:
  br label %b2
b2:
  %v274 = load i64, ptr %v0
  ret i64 %v274
b275:
  unreachable
}
define internal i64 @task1_line82(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v27 = alloca i64
  %v58 = alloca i64
  %v67 = alloca i64
  %v92 = alloca i64
  %v112 = alloca i64
  %v130 = alloca i64
  %v150 = alloca i64
  %v168 = alloca i64
  %v185 = alloca i64
  %v212 = alloca i64
  %v237 = alloca i64
  %v272 = alloca i64
  %v283 = alloca i64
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
  %v12 = load ptr, ptr %v11
  %v13 = getelementptr i8, ptr %v3, i64 40
  %v14 = load i64, ptr %v13
  %v15 = getelementptr i8, ptr %v3, i64 48
  %v16 = load ptr, ptr %v15
  %v17 = getelementptr i8, ptr %v3, i64 56
  %v18 = load i64, ptr %v17
  %v19 = getelementptr i8, ptr %v3, i64 64
  %v20 = load double, ptr %v19
  %v21 = getelementptr i8, ptr %v3, i64 72
  %v22 = load i64, ptr %v21
  %v23 = getelementptr i8, ptr %v3, i64 80
  %v24 = load i64, ptr %v23
  %v25 = add i64 0, %a2
  %v26 = add i64 0, %a3
  store i64 %v25, ptr %v27
  %v40 = icmp eq i64 %v24, 1
  %v64 = mul i64 %v22, -2
  %v65 = add i64 %v64, 15
  %v66 = call i64 @llvm.smin.i64(i64 2, i64 %v65)
  %v73 = mul i64 %v22, 16
  %v75 = getelementptr i8, ptr %v16, i64 %v73
  %v107 = insertelement <1 x double> poison, double %v20, i32 0
  %v108 = shufflevector <1 x double> %v107, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v125 = shufflevector <1 x double> %v107, <1 x double> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v257 = shufflevector <1 x double> %v107, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v293 = getelementptr i8, ptr %v4, i64 336
  br label %b28
b28:
  %v30 = load i64, ptr %v27
  %v31 = icmp sge i64 %v30, %v26
  br i1 %v31, label %b29, label %b32
b32:
  %v33 = sub i64 %v30, 0
  %v34 = icmp eq i64 %v30, 0
  %v35 = mul i64 %v30, 20
  %v36 = select i1 %v34, i64 -2305843009213693952, i64 %v35
  %v37 = icmp eq i64 %v30, 1
  %v38 = add i64 %v35, 20
  %v39 = select i1 %v37, i64 2305843009213693952, i64 %v38
  %v41 = select i1 %v40, i64 -2305843009213693952, i64 %v36
  %v42 = select i1 %v40, i64 %v36, i64 2305843009213693952
  %v43 = add i64 %v36, 3
  %v44 = call i64 @llvm.smin.i64(i64 41, i64 %v39)
  %v45 = select i1 %v40, i64 %v43, i64 %v44
  %v46 = call i64 @llvm.smax.i64(i64 0, i64 %v36)
  %v47 = mul i64 %v46, -1
  %v48 = add i64 %v47, %v45
  %v49 = ashr i64 %v48, 63
  %v50 = xor i64 %v48, %v49
  %v51 = udiv i64 %v50, 20
  %v52 = xor i64 %v51, %v49
  %v53 = mul i64 %v52, 20
  %v54 = sub i64 %v48, %v53
  %v55 = icmp sge i64 %v54, 1
  %v56 = zext i1 %v55 to i64
  %v57 = add i64 %v52, %v56
  store i64 0, ptr %v58
  %v85 = add i64 %v46, 20
  %v204 = add i64 %v41, 1
  %v207 = add i64 %v42, 1
  br label %b59
b59:
  %v61 = load i64, ptr %v58
  %v62 = icmp sge i64 %v61, %v57
  br i1 %v62, label %b60, label %b63
b63:
  store i64 0, ptr %v67
  %v78 = mul i64 %v61, 20
  %v80 = add i64 %v46, %v78
  %v86 = add i64 %v85, %v78
  %v87 = call i64 @llvm.smin.i64(i64 %v86, i64 %v45)
  br label %b68
b68:
  %v70 = load i64, ptr %v67
  %v71 = icmp sge i64 %v70, %v66
  br i1 %v71, label %b69, label %b72
b72:
  %v74 = mul i64 %v70, 8
  %v76 = getelementptr i8, ptr %v75, i64 %v74
  %v77 = load double, ptr %v76, align 1
  %v79 = mul i64 %v70, -1
  %v81 = add i64 %v80, %v79
  %v82 = call i64 @llvm.smax.i64(i64 0, i64 %v81)
  %v83 = add i64 %v41, %v70
  %v84 = call i64 @llvm.smax.i64(i64 %v82, i64 %v83)
  %v88 = add i64 %v87, %v79
  %v89 = call i64 @llvm.smin.i64(i64 40, i64 %v88)
  %v90 = add i64 %v42, %v70
  %v91 = call i64 @llvm.smin.i64(i64 %v89, i64 %v90)
  store i64 %v84, ptr %v92
  br label %b93
b93:
  %v95 = load i64, ptr %v92
  %v96 = icmp sge i64 %v95, %v91
  br i1 %v96, label %b94, label %b97
b97:
  %v98 = mul i64 %v95, 400
  %v99 = getelementptr i8, ptr %v8, i64 %v98
  %v100 = getelementptr i8, ptr %v99, i64 328
  %v101 = load <8 x double>, ptr %v100, align 1
  %v102 = getelementptr i8, ptr %v4, i64 %v98
  %v103 = getelementptr i8, ptr %v102, i64 336
  %v104 = load <8 x double>, ptr %v103, align 1
  %v105 = getelementptr i8, ptr %v102, i64 328
  %v106 = load <8 x double>, ptr %v105, align 1
  %v109 = fsub <8 x double> %v104, %v106
  %v110 = fmul <8 x double> %v108, %v109
  %v111 = fsub <8 x double> %v101, %v110
  store i64 0, ptr %v112
  br label %b113
b113:
  %v115 = load i64, ptr %v112
  %v116 = icmp sge i64 %v115, 1
  br i1 %v116, label %b114, label %b117
b117:
  %v118 = mul i64 %v115, 256
  %v119 = getelementptr i8, ptr %v99, i64 %v118
  %v120 = load <32 x double>, ptr %v119, align 1
  %v121 = getelementptr i8, ptr %v102, i64 %v118
  %v122 = getelementptr i8, ptr %v121, i64 8
  %v123 = load <32 x double>, ptr %v122, align 1
  %v124 = load <32 x double>, ptr %v121, align 1
  %v126 = fsub <32 x double> %v123, %v124
  %v127 = fmul <32 x double> %v125, %v126
  %v128 = fsub <32 x double> %v120, %v127
  store <32 x double> %v128, ptr %v119, align 1
  %v129 = add nsw i64 %v115, 1
  store i64 %v129, ptr %v112
  br label %b113
b114:
  store i64 32, ptr %v130
  br label %b131
b131:
  %v133 = load i64, ptr %v130
  %v134 = icmp sge i64 %v133, 48
  br i1 %v134, label %b132, label %b135
b135:
  %v136 = mul i64 %v133, 8
  %v137 = getelementptr i8, ptr %v99, i64 %v136
  %v138 = load <8 x double>, ptr %v137, align 1
  %v139 = getelementptr i8, ptr %v102, i64 %v136
  %v140 = getelementptr i8, ptr %v139, i64 8
  %v141 = load <8 x double>, ptr %v140, align 1
  %v142 = load <8 x double>, ptr %v139, align 1
  %v143 = fsub <8 x double> %v141, %v142
  %v144 = fmul <8 x double> %v108, %v143
  %v145 = fsub <8 x double> %v138, %v144
  store <8 x double> %v145, ptr %v137, align 1
  %v146 = add nsw i64 %v133, 8
  store i64 %v146, ptr %v130
  br label %b131
b132:
  store <8 x double> %v111, ptr %v100, align 1
  %v147 = add nsw i64 %v95, 1
  store i64 %v147, ptr %v92
  br label %b93
b94:
  %v148 = call i64 @llvm.smin.i64(i64 39, i64 %v88)
  %v149 = call i64 @llvm.smin.i64(i64 %v148, i64 %v90)
  store i64 %v84, ptr %v150
  br label %b151
b151:
  %v153 = load i64, ptr %v150
  %v154 = icmp sge i64 %v153, %v149
  br i1 %v154, label %b152, label %b155
b155:
  %v156 = mul i64 %v153, 400
  %v157 = getelementptr i8, ptr %v12, i64 %v156
  %v158 = getelementptr i8, ptr %v157, i64 336
  %v159 = load <8 x double>, ptr %v158, align 1
  %v160 = getelementptr i8, ptr %v4, i64 %v156
  %v161 = getelementptr i8, ptr %v160, i64 736
  %v162 = load <8 x double>, ptr %v161, align 1
  %v163 = getelementptr i8, ptr %v160, i64 336
  %v164 = load <8 x double>, ptr %v163, align 1
  %v165 = fsub <8 x double> %v162, %v164
  %v166 = fmul <8 x double> %v108, %v165
  %v167 = fadd <8 x double> %v159, %v166
  store i64 0, ptr %v168
  br label %b169
b169:
  %v171 = load i64, ptr %v168
  %v172 = icmp sge i64 %v171, 1
  br i1 %v172, label %b170, label %b173
b173:
  %v174 = mul i64 %v171, 256
  %v175 = getelementptr i8, ptr %v157, i64 %v174
  %v176 = load <32 x double>, ptr %v175, align 1
  %v177 = getelementptr i8, ptr %v160, i64 %v174
  %v178 = getelementptr i8, ptr %v177, i64 400
  %v179 = load <32 x double>, ptr %v178, align 1
  %v180 = load <32 x double>, ptr %v177, align 1
  %v181 = fsub <32 x double> %v179, %v180
  %v182 = fmul <32 x double> %v125, %v181
  %v183 = fadd <32 x double> %v176, %v182
  store <32 x double> %v183, ptr %v175, align 1
  %v184 = add nsw i64 %v171, 1
  store i64 %v184, ptr %v168
  br label %b169
b170:
  store i64 32, ptr %v185
  br label %b186
b186:
  %v188 = load i64, ptr %v185
  %v189 = icmp sge i64 %v188, 48
  br i1 %v189, label %b187, label %b190
b190:
  %v191 = mul i64 %v188, 8
  %v192 = getelementptr i8, ptr %v157, i64 %v191
  %v193 = load <8 x double>, ptr %v192, align 1
  %v194 = getelementptr i8, ptr %v160, i64 %v191
  %v195 = getelementptr i8, ptr %v194, i64 400
  %v196 = load <8 x double>, ptr %v195, align 1
  %v197 = load <8 x double>, ptr %v194, align 1
  %v198 = fsub <8 x double> %v196, %v197
  %v199 = fmul <8 x double> %v108, %v198
  %v200 = fadd <8 x double> %v193, %v199
  store <8 x double> %v200, ptr %v192, align 1
  %v201 = add nsw i64 %v188, 8
  store i64 %v201, ptr %v185
  br label %b186
b187:
  store <8 x double> %v167, ptr %v158, align 1
  %v202 = add nsw i64 %v153, 1
  store i64 %v202, ptr %v150
  br label %b151
b152:
  %v203 = call i64 @llvm.smax.i64(i64 1, i64 %v81)
  %v205 = add i64 %v204, %v70
  %v206 = call i64 @llvm.smax.i64(i64 %v203, i64 %v205)
  %v208 = add i64 %v207, %v70
  %v209 = call i64 @llvm.smin.i64(i64 %v89, i64 %v208)
  %v210 = add i64 %v206, -1
  %v211 = add i64 %v209, -1
  store i64 %v210, ptr %v212
  br label %b213
b213:
  %v215 = load i64, ptr %v212
  %v216 = icmp sge i64 %v215, %v211
  br i1 %v216, label %b214, label %b217
b217:
  %v218 = mul i64 %v215, 400
  %v219 = getelementptr i8, ptr %v4, i64 %v218
  %v220 = getelementptr i8, ptr %v219, i64 736
  %v221 = load <8 x double>, ptr %v220, align 1
  %v222 = getelementptr i8, ptr %v12, i64 %v218
  %v223 = getelementptr i8, ptr %v222, i64 736
  %v224 = load <8 x double>, ptr %v223, align 1
  %v225 = getelementptr i8, ptr %v222, i64 336
  %v226 = load <8 x double>, ptr %v225, align 1
  %v227 = getelementptr i8, ptr %v8, i64 %v218
  %v228 = getelementptr i8, ptr %v227, i64 736
  %v229 = load <8 x double>, ptr %v228, align 1
  %v230 = getelementptr i8, ptr %v227, i64 728
  %v231 = load <8 x double>, ptr %v230, align 1
  %v232 = fsub <8 x double> %v224, %v226
  %v233 = fsub <8 x double> %v232, %v229
  %v234 = fadd <8 x double> %v233, %v231
  %v235 = fmul <8 x double> %v108, %v234
  %v236 = fadd <8 x double> %v221, %v235
  store i64 0, ptr %v237
  br label %b238
b238:
  %v240 = load i64, ptr %v237
  %v241 = icmp sge i64 %v240, 3
  br i1 %v241, label %b239, label %b242
b242:
  %v243 = mul i64 %v240, 128
  %v244 = getelementptr i8, ptr %v219, i64 %v243
  %v245 = getelementptr i8, ptr %v244, i64 408
  %v246 = load <16 x double>, ptr %v245, align 1
  %v247 = getelementptr i8, ptr %v222, i64 %v243
  %v248 = getelementptr i8, ptr %v247, i64 408
  %v249 = load <16 x double>, ptr %v248, align 1
  %v250 = getelementptr i8, ptr %v247, i64 8
  %v251 = load <16 x double>, ptr %v250, align 1
  %v252 = getelementptr i8, ptr %v227, i64 %v243
  %v253 = getelementptr i8, ptr %v252, i64 408
  %v254 = load <16 x double>, ptr %v253, align 1
  %v255 = getelementptr i8, ptr %v252, i64 400
  %v256 = load <16 x double>, ptr %v255, align 1
  %v258 = fsub <16 x double> %v249, %v251
  %v259 = fsub <16 x double> %v258, %v254
  %v260 = fadd <16 x double> %v259, %v256
  %v261 = fmul <16 x double> %v257, %v260
  %v262 = fadd <16 x double> %v246, %v261
  store <16 x double> %v262, ptr %v245, align 1
  %v263 = add nsw i64 %v240, 1
  store i64 %v263, ptr %v237
  br label %b238
b239:
  store <8 x double> %v236, ptr %v220, align 1
  %v264 = add nsw i64 %v215, 1
  store i64 %v264, ptr %v212
  br label %b213
b214:
  %v265 = call i64 @llvm.smax.i64(i64 %v82, i64 %v205)
  %v266 = call i64 @llvm.smin.i64(i64 1, i64 %v88)
  %v267 = call i64 @llvm.smin.i64(i64 %v266, i64 %v208)
  %v269 = icmp slt i64 %v265, %v267
  br i1 %v269, label %b270, label %b271
b270:
  store i64 0, ptr %v272
  %v280 = insertelement <1 x double> poison, double %v77, i32 0
  %v281 = shufflevector <1 x double> %v280, <1 x double> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b273
b273:
  %v275 = load i64, ptr %v272
  %v276 = icmp sge i64 %v275, 1
  br i1 %v276, label %b274, label %b277
b277:
  %v278 = mul i64 %v275, 256
  %v279 = getelementptr i8, ptr %v4, i64 %v278
  store <32 x double> %v281, ptr %v279, align 1
  %v282 = add nsw i64 %v275, 1
  store i64 %v282, ptr %v272
  br label %b273
b274:
  store i64 32, ptr %v283
  %v291 = shufflevector <1 x double> %v280, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b284
b284:
  %v286 = load i64, ptr %v283
  %v287 = icmp sge i64 %v286, 48
  br i1 %v287, label %b285, label %b288
b288:
  %v289 = mul i64 %v286, 8
  %v290 = getelementptr i8, ptr %v4, i64 %v289
  store <8 x double> %v291, ptr %v290, align 1
  %v292 = add nsw i64 %v286, 8
  store i64 %v292, ptr %v283
  br label %b284
b285:
  store <8 x double> %v291, ptr %v293, align 1
  br label %b268
b294:
  br label %b271
b271:
  br label %b268
b268:
  %v295 = add nsw i64 %v70, 1
  store i64 %v295, ptr %v67
  br label %b68
b69:
  %v296 = add nsw i64 %v61, 1
  store i64 %v296, ptr %v58
  br label %b59
b60:
  %v297 = add nsw i64 %v30, 1
  store i64 %v297, ptr %v27
  br label %b28
b29:
  br label %b2
b2:
  %v298 = load i64, ptr %v0
  ret i64 %v298
b299:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
